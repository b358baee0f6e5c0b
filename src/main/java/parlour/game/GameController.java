package parlour.game;

import static parlour.problem.Problem.GAME_OVER;
import static parlour.problem.Problem.INVALID_GUESS;
import static parlour.problem.Problem.KEY_REUSED;
import static parlour.problem.Problem.NOT_FOUND;
import static parlour.problem.Problem.NOT_YOUR_GAME;
import static parlour.problem.Problem.TOO_MANY_MOVES;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.player.Caller;
import parlour.rules.Status;
import parlour.view.Page;
import parlour.web.docs.Fails;
import parlour.web.input.NoFields;

/**
 * The operations that every game has. The type parameters are those of {@link GameService}.
 *
 * @param <B> the body of a guess
 */
public abstract class GameController<O extends GameOptions, V extends GameView, B extends Guess, G> {

    public static final String KEY = "Idempotency-Key";

    private final GameService<O, ?, V, G> games;

    protected GameController(GameService<O, ?, V, G> games) {
        this.games = games;
    }

    public static URI location(String kind, GameView game) {
        return URI.create("/" + kind + "/" + game.facts().id());
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Start a game",
            description = "Every field is optional. With a token, the game is yours alone.")
    public ResponseEntity<V> create(@RequestBody(required = false) @Nullable O options, @Nullable Caller caller) {
        V game = games.create(options == null ? games.defaults() : options, caller);
        return ResponseEntity.created(location(games.kind(), game)).body(game);
    }

    @GetMapping("/{id}")
    @Operation(summary = "See a game")
    @Fails({NOT_FOUND, NOT_YOUR_GAME})
    public V find(@PathVariable String id, @Nullable Caller caller) {
        return games.find(id, caller);
    }

    @PostMapping("/{id}/guesses")
    @Operation(summary = "Make a guess")
    @Fails({INVALID_GUESS, NOT_FOUND, NOT_YOUR_GAME, GAME_OVER, TOO_MANY_MOVES, KEY_REUSED})
    public G guess(
            @PathVariable String id,
            @RequestBody(required = false) @Nullable B body,
            @RequestHeader(name = KEY, required = false) @Nullable String key,
            @Nullable Caller caller) {
        return games.guess(id, body == null ? null : body.guess(), key, caller);
    }

    @PostMapping("/{id}/give-up")
    @Operation(summary = "Give up and see the secret", description = "It counts as a loss.")
    @Fails({NOT_FOUND, NOT_YOUR_GAME, GAME_OVER, KEY_REUSED})
    public V giveUp(
            @PathVariable String id,
            @RequestBody(required = false) @Nullable NoFields body,
            @RequestHeader(name = KEY, required = false) @Nullable String key,
            @Nullable Caller caller) {
        return games.giveUp(id, key, caller);
    }

    @GetMapping
    @Operation(summary = "List your games, newest first")
    public Page<V> list(
            Caller caller,
            @RequestParam(required = false) @Nullable Status status,
            @Parameter(description = "1 to 100.") @RequestParam(defaultValue = "20") int limit,
            @RequestParam(required = false) @Nullable String cursor) {
        return games.list(caller, status, limit, cursor);
    }
}
