package parlour.contest.challenge.web;

import static java.util.Objects.requireNonNullElse;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import parlour.contest.challenge.results.ChallengeStandings;
import parlour.contest.challenge.results.ChallengeView;
import parlour.contest.challenge.results.ResultPage;
import parlour.contest.challenge.results.Results;
import parlour.people.account.GuestsMay;
import parlour.people.account.OperatorAsHost;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.web.docs.Fails;
import parlour.rules.kind.GameKind;

/** Who did how well in a game's challenges. */
public interface ResultRoutes {
    String RESULTS = "Read every player's every round, as its creator";

    GameKind<?, ?, ?> kind();

    ChallengeStandings standings();

    Results results();

    @GetMapping("/challenges/{id}")
    @OperatorAsHost
    @GuestsMay
    @Operation(summary = "See a challenge and its standings")
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN})
    default ChallengeView findChallenge(
            @PathVariable String id,
            @Parameter(description = "Rows of standings, 1 to 10,000.") @RequestParam(defaultValue = "1000") int limit,
            @Nullable Player player) {
        return standings().of(kind(), id, limit, player);
    }

    @GetMapping(path = "/challenges/{id}/results", produces = APPLICATION_JSON_VALUE)
    @OperatorAsHost
    @Operation(
            summary = RESULTS,
            description = "JSON comes in pages. `Accept: text/csv` gives all of it at once, and waits for the marks.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME, Problem.FORBIDDEN})
    default ResultPage results(
            Player player,
            @PathVariable String id,
            @Parameter(description = "1 to 1,000 for a page; 100 unless given.")
                    @RequestParam(required = false)
                    @Nullable Integer limit,
            @RequestParam(required = false) @Nullable String cursor) {
        return results().page(kind(), id, player, requireNonNullElse(limit, 100), cursor);
    }

    @GetMapping(path = "/challenges/{id}/results", produces = Csv.TYPE)
    @OperatorAsHost
    @Operation(summary = RESULTS)
    @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = Csv.TYPE))
    default void results(Player player, @PathVariable String id, HttpServletResponse response) throws IOException {
        Csv.send(
                response,
                "results",
                List.of(
                        "name",
                        "round",
                        "secret",
                        "status",
                        "guesses",
                        "incorrect",
                        "finishedAt",
                        "game",
                        "hints",
                        "gaveUp",
                        "skill",
                        "seconds"),
                results()
                        .all(kind(), id, player)
                        .map(row -> Arrays.asList(
                                row.name(),
                                row.round(),
                                row.secret(),
                                row.status(),
                                row.guesses(),
                                row.incorrect(),
                                row.finishedAt(),
                                row.game(),
                                row.hints(),
                                row.gaveUp(),
                                row.skill(),
                                row.seconds())));
    }
}
