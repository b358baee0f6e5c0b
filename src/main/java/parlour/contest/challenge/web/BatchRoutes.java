package parlour.contest.challenge.web;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;
import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.contest.challenge.playing.Rounds;
import parlour.people.account.Caller;
import parlour.people.account.GuestsMay;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Require;
import parlour.platform.retry.RetryKey;
import parlour.platform.view.Items;
import parlour.platform.web.docs.Examples;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.limits.Allowance;
import parlour.play.game.NewGames;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameOptions;
import parlour.rules.kind.GameView;

/** Starting many games at once: new ones, or the rounds of a challenge. */
public interface BatchRoutes<O extends GameOptions, V extends GameView> {
    @Examples(
            @ExampleObject(name = "Ten easy games", value = "{\"count\": 10, \"options\": {\"difficulty\": \"easy\"}}"))
    record Batch<T extends GameOptions>(
            @Schema(requiredMode = REQUIRED, description = "1 to 256.") @Nullable Integer count,

            @Schema(description = "Those of a single game. With a `seed`, the same games come in every run.") @Nullable T options,

            @Schema(
                    description =
                            "In place of `options`: your unfinished rounds of this challenge, then your next ones.")
            @Nullable String challenge) {}

    GameKind<O, ?, V> kind();

    NewGames newGames();

    Rounds rounds();

    @PostMapping("/batch")
    @GuestsMay
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Start up to 256 games at once",
            description = "Their secrets differ as far as the options allow.")
    @Fails({
        Problem.NOT_FOUND,
        Problem.FORBIDDEN,
        Problem.CHALLENGE_COMPLETE,
        Problem.CHALLENGE_CLOSED,
        Problem.NOT_STARTED
    })
    default Items<V> createMany(
            @RequestBody(required = false) @Nullable Batch<O> body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key,
            Caller caller,
            @RequestAttribute(Allowance.ATTRIBUTE) Allowance allowance) {
        Batch<O> batch = requireNonNullElse(body, new Batch<>(null, null, null));
        int count = NewGames.checkCount(Require.given("count", batch.count()));
        allowance.countAsRequests(count);
        if (batch.challenge() == null) {
            if (caller.isGuest()) {
                throw Caller.notForGuests();
            }
            return new Items<>(newGames()
                    .create(kind(), requireNonNullElse(batch.options(), kind().defaults()), count, key, caller));
        }
        if (batch.options() != null) {
            throw Problem.INVALID_REQUEST.because("batch.options-and-challenge").field("options");
        }
        return new Items<>(
                rounds().next(kind(), batch.challenge(), count, key, caller).games());
    }
}
