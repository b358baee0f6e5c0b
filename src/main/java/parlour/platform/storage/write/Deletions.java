package parlour.platform.storage.write;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Deletes large things in two steps. One command puts the thing out of reach, so that nothing more is added to it, and
 * that command alone decides the caller's answer. Clearing it away follows, and is resumed until it succeeds.
 */
@Component
public class Deletions {
    private static final Logger log = LoggerFactory.getLogger(Deletions.class);

    private final ObjectProvider<Deletion<?>> kinds;

    /** True at first, because the last run of the service may have ended in the middle of one. */
    private final AtomicBoolean mayBeUnfinished = new AtomicBoolean(true);

    Deletions(ObjectProvider<Deletion<?>> kinds) {
        this.kinds = kinds;
    }

    public <K> void delete(Deletion<K> kind, K id, Runnable putOutOfReach) {
        try {
            putOutOfReach.run();
        } catch (RuntimeException failure) {
            // It may have been saved all the same.
            mayBeUnfinished.set(true);
            throw failure;
        }
        orLater(() -> kind.clearAway(id));
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void resume() {
        if (mayBeUnfinished.getAndSet(false)) {
            kinds.forEach(kind -> orLater(() -> resume(kind)));
        }
    }

    private <K> void resume(Deletion<K> kind) {
        kind.unfinished().forEach(id -> orLater(() -> kind.clearAway(id)));
    }

    private void orLater(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException failure) {
            mayBeUnfinished.set(true);
            log.warn("A deletion was cut short, and goes on within a minute", failure);
        }
    }
}
