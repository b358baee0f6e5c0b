package parlour.game;

import java.time.Clock;
import java.util.EnumSet;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Component;
import parlour.player.Caller;
import parlour.player.PlayerService;
import parlour.problem.Problem;
import parlour.rules.Difficulty;
import parlour.rules.GameState;
import parlour.rules.Move;
import parlour.rules.Puzzle;
import parlour.rules.Status;
import parlour.storage.Writer;
import parlour.view.Page;

/** Keeps games, and lets only those who may play a game reach it. */
@Component
public class GameStore {

    private static final UUID HIGHEST_ID = new UUID(Long.MAX_VALUE, 0);

    private final GameRows rows;
    private final Games games;
    private final PlayerService players;
    private final Writer writer;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    GameStore(
            GameRows rows,
            @Lazy Games games,
            PlayerService players,
            Writer writer,
            ApplicationEventPublisher events,
            Clock clock) {
        this.rows = rows;
        this.games = games;
        this.players = players;
        this.writer = writer;
        this.events = events;
        this.clock = clock;
    }

    GameFacts add(String kind, Puzzle puzzle, Origin origin, @Nullable Caller owner) {
        return players.writeFor(owner, () -> {
            var game = new Game(kind, puzzle, origin, owner, clock.instant());
            rows.insert(game);
            return game.facts(puzzle.difficulty(), owner);
        });
    }

    Game load(String kind, String id, @Nullable Caller caller) {
        Game game = Ids.parse(id)
                .map(rows::read)
                .filter(found -> found.isKind(kind))
                .orElseThrow(() -> Problem.NOT_FOUND.because(
                        "No " + kind + " game has this id. POST /" + kind + " starts a new one."));
        Long owner = game.playerId();
        if (owner != null && owner != Caller.required(caller).id()) {
            throw Problem.NOT_YOUR_GAME.because("This game belongs to another player. Use their token.");
        }
        return game;
    }

    /** Changes to one game apply one at a time, and each is durable when this returns. */
    <T> T change(String kind, String id, @Nullable Caller caller, Function<Game, T> change) {
        return writer.write(() -> change.apply(load(kind, id, caller)));
    }

    /** Within {@link #change}. */
    void recordAdvice(Game game) {
        game.advised();
        rows.update(game);
    }

    /** Within {@link #change}: stores the last of these moves, and announces it if it ends a player's game. */
    void record(Game game, Puzzle puzzle, List<Move> moves, @Nullable String key, @Nullable Caller caller) {
        GameState state = puzzle.after(moves);
        Status status = state.status();
        Difficulty preset = puzzle.difficulty();
        int points = status.isOver() && game.isRanked() && preset != null ? puzzle.points(preset, moves) : 0;
        game.record(moves.get(moves.size() - 1), key, status, points, clock.instant());
        rows.update(game);
        if (status.isOver() && game.playerId() != null) {
            events.publishEvent(game.finished(Caller.required(caller), state.score()));
        }
    }

    List<Game> newestOf(Caller owner, String kind, @Nullable Status status, @Nullable String cursor, int count) {
        UUID before = cursor == null ? HIGHEST_ID : Ids.parse(cursor).orElseThrow(Page::badCursor);
        var statuses = status == null ? EnumSet.allOf(Status.class) : EnumSet.of(status);
        return games.newestOf(owner.id(), kind, statuses, before, Limit.of(count));
    }
}
