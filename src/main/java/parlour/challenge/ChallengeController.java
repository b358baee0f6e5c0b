package parlour.challenge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static parlour.problem.Problem.CHALLENGE_COMPLETE;
import static parlour.problem.Problem.NOT_FOUND;
import static parlour.problem.Problem.NOT_YOUR_GAME;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.net.URI;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.challenge.ChallengeService.Seat;
import parlour.game.GameController;
import parlour.game.GameOptions;
import parlour.game.GameView;
import parlour.player.Caller;
import parlour.problem.Problem;
import parlour.view.Page;
import parlour.web.docs.Examples;
import parlour.web.docs.Fails;
import parlour.web.input.NoFields;
import parlour.web.limits.Limited;
import parlour.web.limits.Quota;

/** The operations for challenges, which are created with the options {@code C}, and for the daily puzzle. */
public abstract class ChallengeController<C extends ChallengeOptions<O>, O extends GameOptions, V extends GameView> {

    private static final String RESULTS = "Read every player's every round, as its creator";

    @Examples({
        @ExampleObject(name = "Today", value = "{}"),
        @ExampleObject(name = "From the archive", value = "{\"date\": \"2027-01-01\"}")
    })
    public record DailyOptions(
            @Schema(description = "Today in UTC unless given. Up to the latest date that is today somewhere.") @Nullable LocalDate date) {}

    private final ChallengeService<O, ?, V> challenges;

    protected ChallengeController(ChallengeService<O, ?, V> challenges) {
        this.challenges = challenges;
    }

    @PostMapping("/daily")
    @Operation(
            summary = "Play the daily puzzle",
            description = "It is the same for everyone. A player gets one game of it.")
    @ApiResponse(responseCode = "201", description = "A new game", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "200", description = "The game that you already have", useReturnTypeSchema = true)
    public ResponseEntity<V> daily(
            @RequestBody(required = false) @Nullable DailyOptions body, @Nullable Caller caller) {
        return answer(challenges.daily(body == null ? null : body.date(), caller));
    }

    @PostMapping("/challenges")
    @ResponseStatus(HttpStatus.CREATED)
    @Limited(Quota.CHALLENGES)
    @Operation(summary = "Create a challenge", description = "One list of secrets that many play. It earns no points.")
    public ResponseEntity<ChallengeView> createChallenge(
            Caller caller, @RequestBody(required = false) @Nullable C options) {
        if (options == null) {
            throw Problem.INVALID_REQUEST.because(
                    "The body needs your secrets, or 'rounds' for the service to choose.");
        }
        ChallengeView challenge = challenges.create(options, caller);
        return ResponseEntity.created(URI.create("/" + challenges.kind() + "/challenges/" + challenge.id()))
                .body(challenge);
    }

    @PostMapping("/challenges/{id}/games")
    @Operation(summary = "Play your next round of a challenge")
    @ApiResponse(responseCode = "201", description = "The next round", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "200", description = "Your unfinished round", useReturnTypeSchema = true)
    @Fails({NOT_FOUND, CHALLENGE_COMPLETE})
    public ResponseEntity<V> nextRound(
            Caller caller, @PathVariable String id, @RequestBody(required = false) @Nullable NoFields body) {
        return answer(challenges.nextRound(id, caller));
    }

    @GetMapping("/challenges/{id}")
    @Operation(summary = "See a challenge and its standings")
    @Fails(NOT_FOUND)
    public ChallengeView findChallenge(
            @PathVariable String id,
            @Parameter(description = "Rows of standings, 1 to 10,000.") @RequestParam(defaultValue = "1000") int limit,
            @Nullable Caller caller) {
        return challenges.find(id, limit, caller);
    }

    @GetMapping(path = "/challenges/{id}/results", produces = APPLICATION_JSON_VALUE)
    @Operation(summary = RESULTS, description = "JSON comes in pages. `Accept: text/csv` gives all of it at once.")
    @Fails({NOT_FOUND, NOT_YOUR_GAME})
    public Page<Result> results(
            Caller caller,
            @PathVariable String id,
            @Parameter(description = "1 to 1,000.") @RequestParam(defaultValue = "100") int limit,
            @RequestParam(required = false) @Nullable String cursor) {
        return challenges.results(id, caller).page(limit, cursor);
    }

    @GetMapping(path = "/challenges/{id}/results", produces = "text/csv")
    @Operation(summary = RESULTS)
    @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = "text/csv"))
    public void results(Caller caller, @PathVariable String id, HttpServletResponse response) throws IOException {
        Results results = challenges.results(id, caller);
        Page<Result> firstPage = results.page(Results.MAX_PAGE, null);
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"results.csv\"");
        ResultsCsv.write(
                results, firstPage, new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), UTF_8)));
    }

    private ResponseEntity<V> answer(Seat<V> seat) {
        return ResponseEntity.status(seat.isNew() ? HttpStatus.CREATED : HttpStatus.OK)
                .location(GameController.location(challenges.kind(), seat.game()))
                .body(seat.game());
    }
}
