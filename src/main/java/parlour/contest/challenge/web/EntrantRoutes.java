package parlour.contest.challenge.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.contest.challenge.playing.Entrants;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.web.docs.Fails;
import parlour.rules.kind.GameKind;

/** Who is in a challenge. */
public interface EntrantRoutes {
    GameKind<?, ?, ?> kind();

    Entrants entrants();

    @DeleteMapping("/challenges/{id}/players/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(
            summary = "Remove a player from your challenge",
            description = "They leave its standings and results, and cannot come back.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME})
    default void removePlayer(
            Player player,
            @PathVariable String id,
            @Parameter(description = "Their name in any case, or their `handle` from the grid.") @PathVariable
                    String name) {
        entrants().remove(kind(), id, name, player);
    }
}
