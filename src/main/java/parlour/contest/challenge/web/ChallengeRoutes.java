package parlour.contest.challenge.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.contest.challenge.playing.Rounds;
import parlour.contest.challenge.results.ChallengeView;
import parlour.contest.challenge.setting.ChallengeOptions;
import parlour.contest.challenge.setting.Challenges;
import parlour.people.account.Caller;
import parlour.people.account.GuestsMay;
import parlour.people.account.SignedIn;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.web.Created;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.input.NoFields;
import parlour.platform.web.limits.CountsAs;
import parlour.platform.web.limits.Quota;
import parlour.play.game.web.GameRoutes;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameOptions;
import parlour.rules.kind.GameView;

/** Creating a challenge of a game, with the body {@code C}, and playing its rounds. */
public interface ChallengeRoutes<O extends GameOptions, C extends ChallengeOptions<O>, V extends GameView> {
    GameKind<O, ?, V> kind();

    Challenges challenges();

    Rounds rounds();

    @PostMapping("/challenges")
    @ResponseStatus(HttpStatus.CREATED)
    @CountsAs(Quota.CHALLENGES)
    @Operation(summary = "Create a challenge", description = "One list of secrets that many play.")
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN})
    default ResponseEntity<ChallengeView> createChallenge(
            @SignedIn Caller caller,
            @RequestBody(required = false) @Nullable C options,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key) {
        if (options == null) {
            throw Problem.INVALID_REQUEST.because("challenge.no-secrets");
        }
        return created(kind(), challenges().create(kind(), options, key, caller));
    }

    static ResponseEntity<ChallengeView> created(GameKind<?, ?, ?> kind, ChallengeView challenge) {
        return Created.at("/" + kind.name() + "/challenges/" + challenge.facts().id(), challenge);
    }

    @PostMapping("/challenges/{id}/games")
    @GuestsMay
    @Operation(summary = "Play your next round of a challenge")
    @ApiResponse(responseCode = "201", description = "The next round", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "200", description = "Your unfinished round", useReturnTypeSchema = true)
    @Fails({
        Problem.NOT_FOUND,
        Problem.FORBIDDEN,
        Problem.CHALLENGE_COMPLETE,
        Problem.CHALLENGE_CLOSED,
        Problem.NOT_STARTED
    })
    default ResponseEntity<V> nextRound(
            @SignedIn Caller caller,
            @PathVariable String id,
            @RequestBody(required = false) @Nullable NoFields body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key) {
        return GameRoutes.answer(kind(), rounds().next(kind(), id, 1, key, caller));
    }
}
