package parlour.play.game.web;

import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import parlour.people.account.Caller;
import parlour.people.account.GuestsMay;
import parlour.platform.problem.Outcome;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.view.Items;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.limits.Allowance;
import parlour.play.game.Guess;
import parlour.play.game.Moves;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.MoveView;

/**
 * Guessing, in one game or in many at once.
 *
 * @param <B> the body of a guess
 * @param <G> what the game's {@link GameKind#viewOfMove} gives for a guess
 */
public interface GuessRoutes<B extends GuessBody, G extends MoveView> {
    GameKind<?, ?, ?> kind();

    Moves moves();

    @GuestsMay
    @PostMapping("/{id}/guesses")
    @Operation(summary = "Make a guess")
    @Fails({Problem.INVALID_GUESS, Problem.NOT_FOUND, Problem.NOT_YOUR_GAME, Problem.GAME_OVER, Problem.TOO_MANY_MOVES})
    default G guess(
            @PathVariable String id,
            @RequestBody(required = false) @Nullable B body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key,
            Caller caller) {
        return typed(moves().guess(kind(), id, body == null ? null : body.guess(), key, caller));
    }

    @GuestsMay
    @PostMapping("/guesses")
    @Operation(
            summary = "Make up to 256 guesses at once",
            description =
                    "Each is judged, in order, as if it had been sent alone. One that is refused leaves the others.")
    default Items<GuessOutcome<G>> guessMany(
            @RequestBody(required = false) @Nullable GuessBatch body,
            Caller caller,
            @RequestAttribute(Allowance.ATTRIBUTE) Allowance allowance) {
        List<Outcome<Guess>> guesses = GuessBatch.guessesOf(body);
        allowance.countAsRequests(guesses.size());
        return new Items<>(moves().guessAll(kind(), guesses, caller).stream()
                .map(outcome -> GuessOutcome.of(outcome.map(this::typed)))
                .toList());
    }

    @SuppressWarnings("unchecked") // The type is there for the OpenAPI document, which the tests hold every answer to.
    private G typed(MoveView view) {
        return (G) view;
    }
}
