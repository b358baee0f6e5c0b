package parlour.play.daily;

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
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.people.account.PlayerLeaving;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.write.Purge;
import parlour.platform.storage.write.Transaction;
import parlour.play.game.DealtGames;
import parlour.play.game.NewGames;
import parlour.play.game.Origin;
import parlour.rules.Puzzle;
import parlour.rules.kind.Chance;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameOptions;
import parlour.rules.kind.GameView;
import parlour.rules.kind.MultilingualKind;
import parlour.rules.kind.MultilingualKind.Edition;
import parlour.rules.kind.Snapshot;

/** Hands out the daily puzzle. Its secret is drawn when it is first asked for, and stored for everyone after. */
@Service
public class Dailies {

    private final EntityManager entities;
    private final NewGames games;
    private final Purge purge;
    private final Clock clock;

    Dailies(EntityManager entities, NewGames games, Purge purge, Clock clock) {
        this.entities = entities;
        this.games = games;
        this.purge = purge;
        this.clock = clock;
    }

    /** Each language has a puzzle of its own. A player gets one game of each, and anyone else a new one each time. */
    public <O extends GameOptions, P extends Puzzle, V extends GameView> DealtGames<V> play(
            GameKind<O, P, V> kind,
            @Nullable LocalDate asked,
            @Nullable String language,
            @Nullable String key,
            Caller caller) {
        Player player = caller.player();
        LocalDate date = checked(asked);
        Edition<O> edition = edition(kind, language);
        UUID id = DailyPuzzle.idOf(kind, date, edition.name());
        // Dealt here in case none is stored, so that the writer never waits for a catalogue to load.
        P fresh = kind.dealer(edition.options()).dealAny(Chance.from(null));
        var retry = RetryKey.of(
                key, Player.idOf(player), "daily", kind.name(), String.valueOf(asked), String.valueOf(edition.name()));
        return games.handOut(
                1,
                retry,
                kind,
                caller,
                tx -> ownGame(tx, id, player)
                        .map(game -> DealtGames.found(games.resume(tx, kind, List.of(game), player)))
                        .orElseGet(
                                () -> DealtGames.begun(List.of(start(tx, kind, puzzle(tx, id, fresh), date, player)))));
    }

    @EventListener
    void forget(PlayerLeaving leaving) {
        purge.aheadOfCascade(List.of("daily_game"), "player_id in (?1)", leaving.ids());
    }

    private Optional<UUID> ownGame(Transaction tx, UUID puzzle, @Nullable Player player) {
        return Optional.ofNullable(player)
                .flatMap(known -> tx.lock(DailyGame.class, new DailyGame.Key(known.id(), puzzle)))
                .map(DailyGame::gameId);
    }

    private <P extends Puzzle> Snapshot<P> start(
            Transaction tx, GameKind<?, P, ?> kind, DailyPuzzle daily, LocalDate date, @Nullable Player player) {
        Snapshot<P> game = games.start(tx, kind, daily.puzzle(kind), Origin.ofDaily(date), player);
        if (player != null) {
            tx.insert(new DailyGame(
                    new DailyGame.Key(player.id(), daily.id()), game.facts().id()));
        }
        return game;
    }

    /** A stored puzzle never changes, so the many who start it at once need not wait for each other's lock. */
    private DailyPuzzle puzzle(Transaction tx, UUID id, Puzzle fresh) {
        DailyPuzzle daily = entities.find(DailyPuzzle.class, id);
        if (daily == null) {
            daily = new DailyPuzzle(id, fresh);
            tx.insert(daily);
        }
        return daily;
    }

    private static <O extends GameOptions> Edition<O> edition(GameKind<O, ?, ?> kind, @Nullable String language) {
        return language == null
                ? new Edition<>(null, kind.defaults())
                : MultilingualKind.require(kind).edition(language);
    }

    private LocalDate checked(@Nullable LocalDate asked) {
        Instant now = clock.instant();
        LocalDate latest = DailyDates.at(now).latest();
        if (asked != null && (asked.isBefore(LocalDate.EPOCH) || asked.isAfter(latest))) {
            throw Problem.INVALID_REQUEST
                    .because("daily.bad-date")
                    .field("date")
                    .with("earliest", LocalDate.EPOCH.toString())
                    .with("latest", latest.toString());
        }
        return asked == null ? LocalDate.ofInstant(now, ZoneOffset.UTC) : asked;
    }
}
