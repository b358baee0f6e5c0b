package parlour.people.group;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.util.Assert;
import parlour.platform.storage.Ids;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;

/** Deletes the groups in which nobody has played for as long as the operator says. */
@Component
class GroupRetention {
    private static final int PER_SWEEP = 100;

    /** @param groups null keeps every group. A bare number is days. */
    @ConfigurationProperties("parlour.retention")
    record Settings(@DurationUnit(ChronoUnit.DAYS) @Nullable Duration groups) {
        Settings {
            Assert.isTrue(
                    groups == null || groups.isPositive(),
                    "parlour.retention.groups must be a positive time, such as 400d");
        }
    }

    private final Settings settings;
    private final StoredGroups stored;
    private final GroupPlay play;
    private final GroupDeletion deletion;
    private final Writer writer;
    private final Clock clock;

    GroupRetention(
            Settings settings,
            @Lazy StoredGroups stored,
            @Lazy GroupPlay play,
            GroupDeletion deletion,
            Writer writer,
            Clock clock) {
        this.settings = settings;
        this.stored = stored;
        this.play = play;
        this.deletion = deletion;
        this.writer = writer;
        this.clock = clock;
    }

    @Scheduled(initialDelay = 10, fixedDelay = 10, timeUnit = TimeUnit.SECONDS)
    void sweep() {
        if (settings.groups() != null) {
            deleteUnusedSince(clock.instant().minus(settings.groups()));
        }
    }

    private void deleteUnusedSince(Instant time) {
        for (Group group : stored.notKnownToBeUsedSince(time, Ids.floor(time), Limit.of(PER_SWEEP))) {
            play.lastIn(group.id(), group.hostId())
                    .filter(time::isBefore)
                    .ifPresentOrElse(
                            last -> writer.run(
                                    Payer.NOBODY,
                                    Scope.UPKEEP,
                                    tx -> tx.lockEntity(Group.class, group.id())
                                            .ifPresent(used -> used.markUsedAt(last))),
                            () -> deletion.delete(group.id()));
        }
    }
}
