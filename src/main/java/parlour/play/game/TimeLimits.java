package parlour.play.game;

import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import parlour.people.account.CurrentPlayers;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.platform.problem.Require;
import parlour.platform.storage.Database;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameKinds;

/** Ends games whose time has run out. It asks the database only when it knows of one, or another instance may have. */
@Component
public class TimeLimits {
    private static final int MIN_SECONDS = 5;
    private static final int MAX_SECONDS = 86_400;

    /** Small, so that moves get their turn on the writer in between. */
    private static final int BATCH = 256;

    /** A game with a limit has been stored. */
    record Started(Instant expiresAt) {}

    private final Writer writer;
    private final Database database;
    private final JdbcClient jdbc;
    private final ObjectProvider<GameKinds> kinds;
    private final Players players;
    private final Announcer announcer;
    private final Clock clock;

    /** The first deadline that the last sweep left, and the first of those that were added since that sweep began. */
    private volatile Instant firstLeft = Instant.MIN;

    private final AtomicReference<Instant> firstAdded = new AtomicReference<>(Instant.MAX);

    TimeLimits(
            Writer writer,
            Database database,
            DataSource data,
            ObjectProvider<GameKinds> kinds,
            Players players,
            Announcer announcer,
            Clock clock) {
        this.writer = writer;
        this.database = database;
        this.jdbc = JdbcClient.create(data);
        this.kinds = kinds;
        this.players = players;
        this.announcer = announcer;
        this.clock = clock;
    }

    /** Gives a caller's {@code timeLimit} back, or refuses it. */
    public static @Nullable Integer check(@Nullable Integer seconds) {
        return seconds == null ? null : Require.between("timeLimit", seconds, MIN_SECONDS, MAX_SECONDS);
    }

    void start(Transaction tx, Game game) {
        Instant expiresAt = game.expiresAt();
        if (expiresAt != null) {
            tx.insert(new Deadline(game.id(), expiresAt));
            tx.publish(new Started(expiresAt));
        }
    }

    @EventListener
    void note(Started game) {
        firstAdded.accumulateAndGet(game.expiresAt(), BinaryOperator.minBy(naturalOrder()));
    }

    /** Reads games, and if the time of any has run out since the last sweep, ends those and reads again. */
    List<Game> current(Supplier<List<Game>> read) {
        List<Game> games = read.get();
        Instant now = clock.instant();
        List<UUID> overdue =
                games.stream().filter(game -> game.isOverdue(now)).map(Game::id).toList();
        end(overdue);
        return overdue.isEmpty() ? games : read.get();
    }

    /** Ends one player's overdue games ahead of the sweep, for a request that goes by which of them are in play. */
    void endOverdueOf(@Nullable Player player) {
        if (player != null && anyDue()) {
            end(jdbc.sql("""
                            select game_id from deadline
                            where expires_at <= ? and (select player_id from game where id = game_id) = ?""")
                    .params(now(), player.id())
                    .query((row, _) -> row.getObject(1, UUID.class))
                    .list());
        }
    }

    @Scheduled(initialDelay = 200, fixedDelay = 200)
    void sweep() {
        if (!anyDue()) {
            return;
        }
        firstLeft = Instant.MIN;
        firstAdded.set(Instant.MAX);
        for (List<UUID> due = due(); !due.isEmpty(); due = due()) {
            end(due);
        }
        Instant first = jdbc.sql("select min(expires_at) from deadline")
                .query(OffsetDateTime.class)
                .optional()
                .map(OffsetDateTime::toInstant)
                .orElse(Instant.MAX);
        // Another instance may start a game and then stop. No limit is shorter than this.
        Instant lookAgain =
                database.isExclusive() ? Instant.MAX : clock.instant().plusSeconds(MIN_SECONDS);
        firstLeft = first.isBefore(lookAgain) ? first : lookAgain;
    }

    private boolean anyDue() {
        Instant now = clock.instant();
        return !now.isBefore(requireNonNull(firstAdded.get())) || !now.isBefore(firstLeft);
    }

    private List<UUID> due() {
        return jdbc.sql("select game_id from deadline where expires_at <= ? order by expires_at limit " + BATCH)
                .param(now())
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }

    private OffsetDateTime now() {
        return clock.instant().atOffset(ZoneOffset.UTC);
    }

    /** Their time is up. Those that have ended or been deleted meanwhile only lose their deadline. */
    private void end(List<UUID> ids) {
        ids.stream()
                .gather(Gatherers.windowFixed(BATCH))
                .forEach(some ->
                        writer.run(Payer.NOBODY, Scope.moving(Game.class, some).asUpkeep(), tx -> end(tx, some)));
    }

    private void end(Transaction tx, List<UUID> ids) {
        List<Game> games = ids.stream()
                .flatMap(id -> tx.lock(Game.class, id).stream())
                .filter(game -> !game.isOver())
                .toList();
        CurrentPlayers owners = players.current(
                List.of(),
                games.stream().map(Game::ownerId).filter(Objects::nonNull).collect(toSet()));
        tx.execute("delete from Deadline where gameId in ?1", ids);
        for (Game game : games) {
            GameKind<?, ?, ?> kind = kinds.getObject().named(game.kind());
            Player owner =
                    Optional.ofNullable(game.ownerId()).flatMap(owners::player).orElse(null);
            game.timeOut(kind);
            announcer.store(tx, kind, game, ShownOwner.ofOwner(owner), owner);
        }
    }
}
