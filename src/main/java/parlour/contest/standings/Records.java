package parlour.contest.standings;

import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import parlour.people.account.Player;
import parlour.people.group.GroupAccess;
import parlour.platform.storage.write.RowId;
import parlour.platform.storage.write.Transaction;
import parlour.play.daily.DailyDates;
import parlour.play.game.GameFinished;
import parlour.play.game.GameStarted;
import parlour.play.game.SecretHistory;
import parlour.rules.kind.GameKinds;

/** Counts each game as it starts and ends, so that no request ever adds games up. */
@Service
public class Records implements SecretHistory {
    private final EntityManager entities;
    private final GameKinds kinds;
    private final GroupAccess groups;
    private final Clock clock;

    Records(EntityManager entities, GameKinds kinds, GroupAccess groups, Clock clock) {
        this.entities = entities;
        this.kinds = kinds;
        this.groups = groups;
        this.clock = clock;
    }

    @EventListener
    void count(GameStarted game) {
        Standing standing = lock(game.tx(), game.player(), game.kind().name());
        standing.count(game);
        game.tx().save(standing);
    }

    @EventListener
    void count(GameFinished game) {
        game.tx().later(rowOf(game.player(), game.kind()), () -> {
            Standing standing = lock(game.tx(), game.player(), game.kind());
            standing.count(game);
            Integer points = game.part().points();
            if (game.won() && points != null) {
                standing.addPoints(points, dateOnBoard(game.player().groupId(), game.at()));
            }
            game.tx().save(standing);
        });
    }

    @Override
    public Predicate<String> ofLast(Transaction tx, int games, Player player, String kind) {
        return lock(tx, player, kind).recentSecrets().last(games)::includes;
    }

    /** With the reader's date, the daily streak is as it stands where they are. */
    public PlayerRecords of(Player player, @Nullable LocalDate today) {
        DailyDates current = DailyDates.at(clock.instant()).from(today);
        Map<String, GameRecord> records = new LinkedHashMap<>();
        for (String kind : kinds.names()) {
            records.put(kind, standingOf(player, kind).record(current));
        }
        return new PlayerRecords(player.name(), records);
    }

    /** For a command that will start a game, and has another row to lock with it. */
    public RowId rowOf(Player player, String kind) {
        return new RowId(Standing.class, new Standing.Key(player.id(), kind));
    }

    /** A group's days follow its time zone, and the public board's UTC. */
    LocalDate dateOnBoard(@Nullable UUID group, Instant moment) {
        return LocalDate.ofInstant(moment, group == null ? ZoneOffset.UTC : groups.timeZoneOf(group));
    }

    Standing standingOf(Player player, String kind) {
        var key = new Standing.Key(player.id(), kind);
        return Objects.requireNonNullElseGet(
                entities.find(Standing.class, key), () -> new Standing(key, player.groupId()));
    }

    private static Standing lock(Transaction tx, Player player, String kind) {
        var key = new Standing.Key(player.id(), kind);
        return tx.lock(Standing.class, key).orElseGet(() -> new Standing(key, player.groupId()));
    }
}
