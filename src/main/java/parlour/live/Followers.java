package parlour.live;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Database;
import parlour.platform.storage.Outage;

/**
 * Who follows each game or challenge, and which of those may have changed. One thread brings them up to date, and
 * takes together all that changed while it was busy.
 *
 * @param <F> a stream, with what it has been sent
 */
final class Followers<F> {

    private static final Logger log = LoggerFactory.getLogger(Followers.class);

    private static final long UNKNOWN = Long.MIN_VALUE;

    /** With a database of its own, an instance hears of its changes. It asks only to notice a deletion or a failure. */
    private static final Duration BETWEEN_POLLS_OF_OWN_DATABASE = Duration.ofSeconds(2);

    /** The followers of one game or challenge. */
    private final class Audience {
        final Set<F> followers = ConcurrentHashMap.newKeySet();
        final AtomicLong changes = new AtomicLong();
        volatile long version = UNKNOWN;
    }

    private final Map<UUID, Audience> audiences = new ConcurrentHashMap<>();
    private final Set<UUID> changed = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean updateQueued = new AtomicBoolean();
    private final ExecutorService thread;
    private final Consumer<Map<UUID, List<F>>> update;
    private final boolean ownDatabase;
    private volatile long polledAt = System.nanoTime();

    /** @param update sends their followers what they have not had of these games or challenges */
    Followers(String name, Database database, Consumer<Map<UUID, List<F>>> update) {
        this.update = update;
        ownDatabase = database.isExclusive();
        var factory = new CustomizableThreadFactory(name + "-");
        factory.setDaemon(true);
        thread = new ThreadPoolExecutor(
                0,
                1,
                1,
                TimeUnit.MINUTES,
                new LinkedBlockingQueue<>(),
                factory,
                new ThreadPoolExecutor.DiscardPolicy());
    }

    void join(UUID id, EventStream stream, F follower) {
        audiences.compute(id, (_, present) -> {
            Audience audience = present == null ? new Audience() : present;
            audience.followers.add(follower);
            return audience;
        });
        stream.whenClosed(() -> audiences.computeIfPresent(id, (_, audience) -> {
            audience.followers.remove(follower);
            return audience.followers.isEmpty() ? null : audience;
        }));
        comeBackTo(id);
    }

    /** With nobody following, this is one look into a map. */
    void changed(UUID id) {
        Audience audience = audiences.get(id);
        if (audience != null) {
            audience.changes.incrementAndGet();
            comeBackTo(id);
        }
    }

    /** Looks again at whatever has such a follower, though nothing is known to have changed. */
    void comeBackToThoseWith(Predicate<F> wanted) {
        audiences.forEach((id, audience) -> {
            if (audience.followers.stream().anyMatch(wanted)) {
                comeBackTo(id);
            }
        });
    }

    /** How many changes have been heard of since its first follower came. */
    long changesOf(UUID id) {
        Audience audience = audiences.get(id);
        return audience == null ? 0 : audience.changes.get();
    }

    void comeBackTo(UUID id) {
        if (changed.add(id) && updateQueued.compareAndSet(false, true)) {
            thread.execute(this::updateChanged);
        }
    }

    /**
     * Finds what other instances have changed. PostgreSQL's NOTIFY would take a database-wide lock in each move, and
     * does not pass a connection pooler.
     */
    void poll(Function<Collection<UUID>, Map<UUID, Long>> versionsOf) {
        if (audiences.isEmpty()
                || (ownDatabase && System.nanoTime() - polledAt < BETWEEN_POLLS_OF_OWN_DATABASE.toNanos())) {
            return;
        }
        polledAt = System.nanoTime();
        var asked = new HashMap<>(audiences);
        try {
            Map<UUID, Long> versions = versionsOf.apply(asked.keySet());
            asked.forEach((id, audience) -> {
                Long version = versions.get(id);
                if (version == null || version != audience.version) {
                    audience.version = version == null ? UNKNOWN : version;
                    changed(id);
                }
            });
        } catch (RuntimeException failure) {
            report(failure);
        }
    }

    /** The thread is not interrupted, because H2 would close its file under it. */
    void stop() {
        thread.shutdown();
    }

    private void updateChanged() {
        updateQueued.set(false);
        Map<UUID, List<F>> followers = new HashMap<>();
        for (UUID id : List.copyOf(changed)) {
            changed.remove(id);
            Audience audience = audiences.get(id);
            if (audience != null) {
                followers.put(id, List.copyOf(audience.followers));
            }
        }
        try {
            if (!followers.isEmpty()) {
                update.accept(followers);
            }
        } catch (RuntimeException failure) {
            report(failure);
            // The next poll that succeeds then tries again.
            followers.keySet().stream()
                    .map(audiences::get)
                    .filter(Objects::nonNull)
                    .forEach(audience -> audience.version = UNKNOWN);
        }
    }

    private static void report(RuntimeException failure) {
        if (failure instanceof Refusal || Outage.causedBy(failure)) {
            log.debug("Streams wait for the database", failure);
        } else {
            log.error("Could not bring streams up to date", failure);
        }
    }
}
