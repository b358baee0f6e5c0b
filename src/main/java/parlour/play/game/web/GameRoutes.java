package parlour.play.game.web;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.people.account.Caller;
import parlour.people.account.GuestsMay;
import parlour.people.account.OperatorAsHost;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.view.JsonLines;
import parlour.platform.view.Page;
import parlour.platform.web.Created;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.input.NoFields;
import parlour.play.game.DealtGames;
import parlour.play.game.MoveList;
import parlour.play.game.Moves;
import parlour.play.game.NewGames;
import parlour.play.game.SavedGames;
import parlour.rules.Status;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameOptions;
import parlour.rules.kind.GameView;

/**
 * Starting, seeing and listing games. A game's controller implements this and the other {@code Routes} with its own
 * types, which is what gives each operation its schemas in the OpenAPI document.
 */
public interface GameRoutes<O extends GameOptions, V extends GameView> {
    String LIST = "List your games, newest first";
    String GROUP = "The id of a group that you host, for the games that are shared with it instead.";

    GameKind<O, ?, V> kind();

    NewGames newGames();

    Moves moves();

    SavedGames savedGames();

    /** The one game that was dealt, and where it is. */
    static <V extends GameView> ResponseEntity<V> answer(GameKind<?, ?, V> kind, DealtGames<V> dealt) {
        V game = dealt.first();
        return Created.orFoundAt(
                dealt.isNew(), "/" + kind.name() + "/" + game.facts().id(), game);
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Start a game",
            description = "Every field is optional. With a token, the game is yours alone unless you share it.")
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN})
    default ResponseEntity<V> create(
            @RequestBody(required = false) @Nullable O options,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key,
            Caller caller) {
        V game = newGames().create(kind(), options == null ? kind().defaults() : options, key, caller);
        return answer(kind(), DealtGames.begun(List.of(game)));
    }

    @GuestsMay
    @GetMapping("/{id}")
    @OperatorAsHost
    @Operation(summary = "See a game")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME})
    default V find(@PathVariable String id, @Nullable Player player) {
        return savedGames().find(kind(), id, player);
    }

    @GuestsMay
    @GetMapping("/{id}/moves")
    @OperatorAsHost
    @Operation(summary = "See who made each move of a game, and when")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME})
    default MoveList listMoves(@PathVariable String id, @Nullable Player player) {
        return savedGames().moves(kind(), id, player);
    }

    @GuestsMay
    @PostMapping("/{id}/give-up")
    @OperatorAsHost
    @Operation(summary = "Give up and see the secret", description = "It counts as a loss.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME, Problem.GAME_OVER})
    default V giveUp(
            @PathVariable String id,
            @RequestBody(required = false) @Nullable NoFields body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key,
            Caller caller) {
        return moves().giveUp(kind(), id, key, caller);
    }

    @GuestsMay
    @GetMapping
    @OperatorAsHost
    @Operation(
            summary = LIST,
            description =
                    "JSON comes in pages. `Accept: application/x-ndjson` streams them all, each with its `moves`.")
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN})
    default Page<V> list(
            Player player,
            @RequestParam(required = false) @Nullable Status status,
            @RequestParam(required = false) @Nullable String label,
            @RequestParam(required = false) @Nullable UUID challenge,
            @Parameter(description = GROUP) @RequestParam(required = false) @Nullable String group,
            @Parameter(description = "1 to 100 for a page; 20 unless given.") @RequestParam(required = false) @Nullable Integer limit,
            @RequestParam(required = false) @Nullable String cursor) {
        var filter = new SavedGames.Filter(status, label, challenge, group);
        return savedGames().list(kind(), player, filter, requireNonNullElse(limit, 20), cursor);
    }

    @GuestsMay
    @GetMapping(produces = MediaType.APPLICATION_NDJSON_VALUE)
    @OperatorAsHost
    @Operation(summary = LIST)
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(mediaType = MediaType.APPLICATION_NDJSON_VALUE))
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN})
    default JsonLines list(
            Player player,
            @RequestParam(required = false) @Nullable Status status,
            @RequestParam(required = false) @Nullable String label,
            @RequestParam(required = false) @Nullable UUID challenge,
            @Parameter(description = GROUP) @RequestParam(required = false) @Nullable String group) {
        return new JsonLines(
                savedGames().export(kind(), player, new SavedGames.Filter(status, label, challenge, group)));
    }
}
