package parlour.play.game;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import parlour.platform.storage.Ids;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;

/** Deletes anonymous games that nobody has moved in for a while, if the operator asks for that. */
@Component
class Retention {
    /** Small, so that moves get their turn on the writer in between. */
    private static final Limit BATCH = Limit.of(250);

    /** @param anonymousGames null to keep them for good */
    @ConfigurationProperties("parlour.retention")
    record Settings(@DurationUnit(ChronoUnit.DAYS) @Nullable Duration anonymousGames) {
        Settings {
            if (anonymousGames != null && !anonymousGames.isPositive()) {
                throw new IllegalArgumentException(
                        "parlour.retention.anonymous-games must be a positive time, such as 30d");
            }
        }
    }

    private final Settings settings;
    private final Games games;
    private final Writer writer;
    private final Clock clock;

    Retention(Settings settings, @Lazy Games games, Writer writer, Clock clock) {
        this.settings = settings;
        this.games = games;
        this.writer = writer;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
    void sweep() {
        if (settings.anonymousGames() == null) {
            return;
        }
        Instant cutoff = clock.instant().minus(settings.anonymousGames());
        List<UUID> old = games.anonymousBetween(new UUID(0, 0), Ids.floor(cutoff), BATCH);
        while (!old.isEmpty()) {
            List<UUID> ids = old;
            writer.run(
                    Payer.NOBODY,
                    Scope.BULK,
                    tx -> tx.execute("delete from Game where id in ?1 and movedAt < ?2", ids, cutoff));
            old = games.anonymousBetween(ids.getLast(), Ids.floor(cutoff), BATCH);
        }
    }
}
