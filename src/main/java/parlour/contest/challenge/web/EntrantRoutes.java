package parlour.contest.challenge.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.contest.challenge.playing.Entrants;
import parlour.contest.challenge.results.ChallengeStandings;
import parlour.contest.challenge.results.ChallengeView;
import parlour.people.account.Caller;
import parlour.people.account.GuestsMay;
import parlour.people.account.OperatorAsHost;
import parlour.people.account.Player;
import parlour.people.account.SignedIn;
import parlour.people.signin.Credentials;
import parlour.people.signin.JoinRequest;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.input.NoFields;
import parlour.platform.web.limits.CountsAs;
import parlour.platform.web.limits.Quota;
import parlour.rules.kind.GameKind;

/** Who is in a challenge. */
public interface EntrantRoutes {
    String WHO = "Their name in any case, or their `handle`.";

    GameKind<?, ?, ?> kind();

    Entrants entrants();

    ChallengeStandings standings();

    @PostMapping("/challenges/{id}/guests")
    @CountsAs(Quota.GUESTS)
    @Operation(
            summary = "Join as a guest, or come back",
            description =
                    "It takes no account. The token plays this challenge, and reads its standings and its own games. The creator can add guests while it is not `open`.")
    @ApiResponse(responseCode = "201", description = "A new guest, who is in the standings", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "200", description = "The guest with this name and pin", useReturnTypeSchema = true)
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN, Problem.NAME_TAKEN, Problem.CHALLENGE_CLOSED})
    default ResponseEntity<Credentials> joinAsGuest(
            @PathVariable String id,
            @RequestBody JoinRequest body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key,
            Caller caller) {
        var guest = entrants().joinAsGuest(kind(), id, body, key, caller);
        return ResponseEntity.status(guest.isNew() ? HttpStatus.CREATED : HttpStatus.OK)
                .body(guest.value());
    }

    @PostMapping("/challenges/{id}/players")
    @GuestsMay
    @Operation(
            summary = "Join a race's lobby",
            description = "Asking again changes nothing. Playing a round joins too.")
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN, Problem.CHALLENGE_CLOSED})
    default ChallengeView joinChallenge(
            @SignedIn Caller caller, @PathVariable String id, @RequestBody(required = false) @Nullable NoFields body) {
        entrants().join(kind(), id, caller);
        return standings().withoutCoach(kind(), id, ChallengeStandings.USUAL_ROWS, caller.player());
    }

    @DeleteMapping("/challenges/{id}/players/{name}")
    @OperatorAsHost
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(
            summary = "Remove a player from your challenge",
            description = "They leave its standings and results, until you restore them.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME})
    default void removePlayer(
            Player player, @PathVariable String id, @Parameter(description = WHO) @PathVariable String name) {
        entrants().remove(kind(), id, name, player);
    }

    @PostMapping("/challenges/{id}/players/{name}/restore")
    @OperatorAsHost
    @Operation(
            summary = "Undo a removal",
            description = "The player is back with their results. Asking again changes nothing.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME})
    default ChallengeView restorePlayer(
            Player player,
            @PathVariable String id,
            @Parameter(description = WHO) @PathVariable String name,
            @RequestBody(required = false) @Nullable NoFields body) {
        entrants().restore(kind(), id, name, player);
        return standings().withoutCoach(kind(), id, ChallengeStandings.USUAL_ROWS, player);
    }
}
