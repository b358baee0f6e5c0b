package parlour.game;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import parlour.storage.Database;
import parlour.storage.Writer;

/** Deletes anonymous games that nobody has moved in for a while, if the operator asks for that. */
@Component
@Lazy(false)
@EnableScheduling
@ConditionalOnProperty(Retention.SETTING)
class Retention {

    static final String SETTING = "parlour.retention.anonymous-games";

    /** Small, so that moves get their turn on the writer in between. */
    private static final Limit BATCH = Limit.of(500);

    private final Duration keepFor;
    private final Games games;
    private final Database database;
    private final Writer writer;
    private final Clock clock;

    Retention(
            @Value("${" + SETTING + "}") @DurationUnit(ChronoUnit.DAYS) Duration keepFor,
            Games games,
            Database database,
            Writer writer,
            Clock clock) {
        if (keepFor.isNegative() || keepFor.isZero()) {
            throw new IllegalArgumentException(SETTING + " must be a positive time, such as 30d");
        }
        this.keepFor = keepFor;
        this.games = games;
        this.database = database;
        this.writer = writer;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
    void sweep() {
        Instant cutoff = clock.instant().minus(keepFor);
        List<UUID> old = games.anonymousBetween(new UUID(0, 0), Ids.floor(cutoff), BATCH);
        while (!old.isEmpty()) {
            List<UUID> ids = old;
            writer.run(() -> {
                games.deleteIfIdleSince(ids, cutoff);
                database.beginEpoch();
            });
            old = games.anonymousBetween(ids.get(ids.size() - 1), Ids.floor(cutoff), BATCH);
        }
    }
}
