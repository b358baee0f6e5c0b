package parlour.contest.challenge.web;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import parlour.contest.challenge.playing.Mark;
import parlour.contest.challenge.results.GridRow;
import parlour.contest.challenge.results.Overviews;
import parlour.contest.challenge.results.RoundResult;
import parlour.people.account.OperatorAsHost;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.view.Items;
import parlour.platform.view.Page;
import parlour.platform.web.docs.Fails;
import parlour.rules.kind.GameKind;

/** What a challenge's players found hard, for its creator. */
public interface OverviewRoutes {
    String ROUNDS = "See how many won each round, as its creator";
    String GRID = "See a grid of players by rounds, as its creator";
    String ORDER = "`hardest` puts first the rounds that the smallest share of their players won.";

    GameKind<?, ?, ?> kind();

    Overviews overviews();

    @GetMapping("/challenges/{id}/rounds")
    @OperatorAsHost
    @Operation(summary = ROUNDS)
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME, Problem.FORBIDDEN})
    default Items<RoundResult> roundResults(
            Player player,
            @PathVariable String id,
            @Parameter(description = ORDER) @RequestParam(defaultValue = "round") Overviews.Order order) {
        return new Items<>(overviews().rounds(kind(), id, player, order));
    }

    @GetMapping(path = "/challenges/{id}/rounds", produces = Csv.TYPE)
    @OperatorAsHost
    @Operation(summary = ROUNDS)
    @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = Csv.TYPE))
    default void roundResults(
            Player player,
            @PathVariable String id,
            @Parameter(description = ORDER) @RequestParam(defaultValue = "round") Overviews.Order order,
            HttpServletResponse response)
            throws IOException {
        Csv.send(
                response,
                "rounds",
                List.of("round", "secret", "clue", "played", "won", "gaveUp"),
                overviews().rounds(kind(), id, player, order).stream()
                        .map(row -> Arrays.asList(
                                row.round(), row.secret(), row.clue(), row.played(), row.won(), row.gaveUp())));
    }

    @GetMapping("/challenges/{id}/grid")
    @OperatorAsHost
    @Operation(summary = GRID, description = "JSON comes in pages. `Accept: text/csv` gives all of it at once.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME, Problem.FORBIDDEN})
    default Page<GridRow> grid(
            Player player,
            @PathVariable String id,
            @Parameter(description = "1 to 1,000 players for a page; 1,000 unless given.")
                    @RequestParam(required = false)
                    @Nullable Integer limit,
            @RequestParam(required = false) @Nullable String cursor) {
        return overviews().gridPage(kind(), id, player, requireNonNullElse(limit, 1000), cursor);
    }

    @GetMapping(path = "/challenges/{id}/grid", produces = Csv.TYPE)
    @OperatorAsHost
    @Operation(summary = GRID)
    @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = Csv.TYPE))
    default void grid(Player player, @PathVariable String id, HttpServletResponse response) throws IOException {
        Overviews.Grid grid = overviews().grid(kind(), id, player);
        int rounds = grid.secrets().size();
        Csv.send(
                response,
                "grid",
                Stream.concat(Stream.of("name", "won"), grid.secrets().stream()).toList(),
                grid.rows().map(row -> cells(row, rounds)));
    }

    private static List<Object> cells(GridRow row, int rounds) {
        List<Object> cells = new ArrayList<>(List.of(row.name(), row.won()));
        row.marks().chars().forEach(letter -> cells.add(Mark.of((char) letter)));
        cells.addAll(Collections.nCopies(rounds - row.marks().length(), ""));
        return cells;
    }
}
