package parlour.daily;

import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import parlour.kind.Chance;
import parlour.kind.GameKind;
import parlour.kind.GameOptions;
import parlour.kind.GameView;
import parlour.kind.Snapshot;
import parlour.play.Handout;
import parlour.play.NewGames;
import parlour.play.Origin;
import parlour.player.Player;
import parlour.player.PlayerLeaving;
import parlour.problem.Problem;
import parlour.retry.Creation;
import parlour.retry.RetryKey;
import parlour.rules.Puzzle;
import parlour.storage.Purge;
import parlour.storage.Rows;

/** Hands out the daily puzzle. Its secret is drawn when it is first asked for, and stored for everyone after. */
@Service
public class Dailies {

    private final Rows rows;
    private final EntityManager entities;
    private final NewGames games;
    private final Purge purge;
    private final Clock clock;

    Dailies(Rows rows, EntityManager entities, NewGames games, Purge purge, Clock clock) {

        this.rows = rows;
        this.entities = entities;
        this.games = games;
        this.purge = purge;
        this.clock = clock;
    }

    /** A player gets one game of each puzzle. Anyone else gets a new one each time. */
    public <O extends GameOptions, P extends Puzzle, V extends GameView> Handout<V> play(
            GameKind<O, P, V> kind, @Nullable LocalDate asked, @Nullable String key, @Nullable Player player) {
        LocalDate date = checked(asked);
        var creation = Creation.of(RetryKey.of(key, Player.idOf(player)), "daily", kind.name(), String.valueOf(asked));
        return games.handOut(
                1,
                creation,
                kind,
                player,
                () -> ownGame(kind, date, player)
                        .map(id -> Handout.found(games.resume(kind, List.of(id), player)))
                        .orElseGet(() -> Handout.begun(List.of(start(kind, date, player)))));
    }

    @EventListener
    void forget(PlayerLeaving leaving) {
        purge.delete("daily_game", "player_id = ?1", leaving.player().id());
    }

    private Optional<UUID> ownGame(GameKind<?, ?, ?> kind, LocalDate date, @Nullable Player player) {
        return Optional.ofNullable(player)
                .flatMap(known ->
                        rows.lock(DailyGame.class, new DailyGame.Key(known.id(), DailyPuzzle.idOf(kind, date))))
                .map(DailyGame::gameId);
    }

    private <O extends GameOptions, P extends Puzzle> Snapshot<P> start(
            GameKind<O, P, ?> kind, LocalDate date, @Nullable Player player) {
        DailyPuzzle daily = puzzle(kind, DailyPuzzle.idOf(kind, date));
        Snapshot<P> game = games.start(kind, daily.puzzle(kind), Origin.ofDaily(date), player);
        if (player != null) {
            rows.insert(new DailyGame(
                    new DailyGame.Key(player.id(), daily.id()), game.facts().id()));
        }
        return game;
    }

    /** A stored puzzle never changes, so the many who start it at once need not wait for each other's lock. */
    private <O extends GameOptions> DailyPuzzle puzzle(GameKind<O, ?, ?> kind, UUID id) {
        DailyPuzzle daily = entities.find(DailyPuzzle.class, id);
        if (daily == null) {
            daily = new DailyPuzzle(id, kind.dealer(kind.defaults()).dealAny(Chance.from(null)));
            entities.persist(daily);
        }
        return daily;
    }

    private LocalDate checked(@Nullable LocalDate asked) {
        Instant now = clock.instant();
        LocalDate latest = DailyDates.at(now).latest();
        if (asked != null && (asked.isBefore(LocalDate.EPOCH) || asked.isAfter(latest))) {
            throw Problem.INVALID_REQUEST.because("'date' must be from %s to %s, the latest that is today somewhere."
                    .formatted(LocalDate.EPOCH, latest));
        }
        return asked == null ? LocalDate.ofInstant(now, ZoneOffset.UTC) : asked;
    }
}
