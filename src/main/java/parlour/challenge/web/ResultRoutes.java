package parlour.challenge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import parlour.challenge.ChallengeStandings;
import parlour.challenge.ChallengeView;
import parlour.challenge.Result;
import parlour.challenge.Results;
import parlour.kind.GameKind;
import parlour.player.Player;
import parlour.problem.Problem;
import parlour.view.Page;
import parlour.web.docs.Fails;

/** Who did how well in a game's challenges. */
public interface ResultRoutes {
    String RESULTS = "Read every player's every round, as its creator";

    GameKind<?, ?, ?> kind();

    ChallengeStandings standings();

    Results results();

    @GetMapping("/challenges/{id}")
    @Operation(summary = "See a challenge and its standings")
    @Fails(Problem.NOT_FOUND)
    default ChallengeView findChallenge(
            @PathVariable String id,
            @Parameter(description = "Rows of standings, 1 to 10,000.") @RequestParam(defaultValue = "1000") int limit,
            @Nullable Player player) {
        return standings().of(kind(), id, limit, player);
    }

    @GetMapping(path = "/challenges/{id}/results", produces = APPLICATION_JSON_VALUE)
    @Operation(summary = RESULTS, description = "JSON comes in pages. `Accept: text/csv` gives all of it at once.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME})
    default Page<Result> results(
            Player player,
            @PathVariable String id,
            @Parameter(description = "1 to 1,000 for a page; 100 unless given.")
                    @RequestParam(required = false)
                    @Nullable Integer limit,
            @RequestParam(required = false) @Nullable String cursor) {
        return results().page(kind(), id, player, requireNonNullElse(limit, 100), cursor);
    }

    @GetMapping(path = "/challenges/{id}/results", produces = "text/csv")
    @Operation(summary = RESULTS)
    @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = "text/csv"))
    default void results(Player player, @PathVariable String id, HttpServletResponse response) throws IOException {
        Stream<Result> results = results().all(kind(), id, player);
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"results.csv\"");
        ResultsCsv.write(results, new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), UTF_8)));
    }
}
