package parlour.contest.challenge.web;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.contest.challenge.results.ChallengeView;
import parlour.contest.challenge.results.OwnChallenges;
import parlour.contest.challenge.setting.Challenges;
import parlour.people.account.Caller;
import parlour.people.account.OperatorAsHost;
import parlour.people.account.Player;
import parlour.people.account.SignedIn;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.view.Page;
import parlour.platform.web.docs.Examples;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.input.NoFields;
import parlour.platform.web.limits.CountsAs;
import parlour.platform.web.limits.Quota;
import parlour.rules.kind.GameKind;

/** Finding challenges again, and looking after those that one has made. */
public interface CreatorRoutes {
    @Examples({
        @ExampleObject(name = "At once", value = "{}"),
        @ExampleObject(name = "Three, two, one", value = "{\"countdown\": 3}")
    })
    record RaceStart(
            @Schema(description = "The seconds until the first round can begin, 0 to 30. 0 unless given.") @Nullable Integer countdown) {}

    GameKind<?, ?, ?> kind();

    Challenges challenges();

    OwnChallenges ownChallenges();

    @GetMapping("/challenges")
    @OperatorAsHost
    @Operation(
            summary = "List your challenges",
            description = "Those that you made or play, and those set for your group. Newest first.")
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN})
    default Page<OwnChallenges.Listed> listChallenges(
            Player player,
            @Parameter(description = "A group's id, for all that are set for it. It is for its host and members.")
                    @RequestParam(required = false)
                    @Nullable String group,
            @Parameter(description = "1 to 100.") @RequestParam(defaultValue = "20") int limit,
            @RequestParam(required = false) @Nullable String cursor) {
        return ownChallenges().page(kind(), player, group, limit, cursor);
    }

    @PatchMapping("/challenges/{id}")
    @OperatorAsHost
    @Operation(
            summary = "Rename, lock, close or reopen your challenge",
            description = "What you leave out stays as it is.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME, Problem.CHALLENGE_CLOSED})
    default ChallengeView changeChallenge(
            Player player, @PathVariable String id, @RequestBody(required = false) @Nullable ChallengeChange body) {
        if (body == null) {
            throw Problem.INVALID_REQUEST.because("challenge.no-change");
        }
        return challenges().change(kind(), id, body.title(), body.closesAt(), body.open(), player);
    }

    @PostMapping("/challenges/{id}/start")
    @OperatorAsHost
    @Operation(summary = "Start your race", description = "Asking again changes nothing.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME, Problem.CHALLENGE_CLOSED})
    default ChallengeView startRace(
            Player player, @PathVariable String id, @RequestBody(required = false) @Nullable RaceStart body) {
        return challenges().start(kind(), id, body == null ? 0 : requireNonNullElse(body.countdown(), 0), player);
    }

    @PostMapping("/challenges/{id}/again")
    @OperatorAsHost
    @ResponseStatus(HttpStatus.CREATED)
    @CountsAs(Quota.CHALLENGES)
    @Operation(
            summary = "Race again",
            description =
                    "Ends your race, and opens the lobby of a new one with the same options, players and join code. Asking again gives the same race.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME})
    default ResponseEntity<ChallengeView> raceAgain(
            @SignedIn Caller caller,
            @PathVariable String id,
            @RequestBody(required = false) @Nullable NoFields body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key) {
        return ChallengeRoutes.created(kind(), challenges().raceAgain(kind(), id, key, caller));
    }

    @DeleteMapping("/challenges/{id}")
    @OperatorAsHost
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete your challenge", description = "Its results go too. Players keep their games.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME})
    default void deleteChallenge(Player player, @PathVariable String id) {
        challenges().delete(kind(), id, player);
    }
}
