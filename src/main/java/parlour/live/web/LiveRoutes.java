package parlour.live.web;

import static org.springframework.http.MediaType.TEXT_EVENT_STREAM_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import parlour.live.StandingsStreams;
import parlour.live.Watches;
import parlour.people.account.Caller;
import parlour.people.account.GuestsMay;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.input.NoFields;
import parlour.rules.kind.GameKind;

/** Following a game, or a challenge, as it is played. */
public interface LiveRoutes {

    String GAME_EVENTS = "Server-sent events named `game`, each with the whole game and, as its `id`, the number of"
            + " moves. The first comes at once, and the stream ends with the game. Try it with `curl -N`.";

    GameKind<?, ?, ?> kind();

    LiveHandlers live();

    @GetMapping(path = "/{id}/events", produces = TEXT_EVENT_STREAM_VALUE)
    @Operation(summary = "Follow a game", description = GAME_EVENTS)
    @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = TEXT_EVENT_STREAM_VALUE))
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME})
    @GuestsMay
    default void follow(
            @PathVariable String id,
            @Nullable Player player,
            Caller caller,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        live().stream(live().games().ofGame(kind(), id, player), caller, request, response);
    }

    @GetMapping(path = "/challenges/{id}/events", produces = TEXT_EVENT_STREAM_VALUE)
    @Operation(
            summary = "Follow a challenge's standings",
            description = "Server-sent events named `standings`, each with the challenge, its first"
                    + " rows and yours, but not the coach's. The first comes at once. Try it with `curl -N`.")
    @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = TEXT_EVENT_STREAM_VALUE))
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN})
    @GuestsMay
    default void followChallenge(
            @PathVariable String id,
            @Parameter(
                            description = "How many rows, up to " + StandingsStreams.MAX_ROWS
                                    + ". Unless given, that many for whoever manages the challenge, and "
                                    + StandingsStreams.USUAL_ROWS + " for others.")
                    @RequestParam(required = false)
                    @Nullable Integer limit,
            @Nullable Player player,
            Caller caller,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        live().stream(live().standings().of(kind(), id, limit, player), caller, request, response);
    }

    @PostMapping("/{id}/watch")
    @Operation(summary = "Let others watch a game", description = "The answer is the same each time.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME})
    default Watches.Opened watch(
            @PathVariable String id, @RequestBody(required = false) @Nullable NoFields body, Caller caller) {
        return live().watches().open(kind(), id, caller);
    }
}
