package parlour.live.web;

import static org.springframework.http.MediaType.TEXT_EVENT_STREAM_VALUE;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import parlour.people.account.Caller;
import parlour.platform.problem.Problem;
import parlour.platform.view.Printable;
import parlour.platform.web.ApiController;
import parlour.platform.web.docs.Fails;
import parlour.rules.kind.GameFacts;

@ApiController("/watch")
@Tag(name = "Watching", description = "See a game that someone else plays")
record WatchController(LiveHandlers live) {

    private static final String ID = "The `id` that `POST /{game}/{id}/watch` gave.";

    /** What the OpenAPI document can say of a {@link parlour.play.game.WatchedGame}, whose other fields depend on its kind. */
    @Schema(
            name = "WatchedGame",
            description =
                    "All of the game's own fields are there too. `id` is the watch's, and `seed`, `label`, `group`,"
                            + " `daily`, `challenge`, `round` and `share` are null.",
            additionalProperties = Schema.AdditionalPropertiesValue.TRUE)
    record Described(
            @Schema(description = "Which game it is, as in its paths.", example = "hangman")
            String kind,

            @JsonUnwrapped GameFacts facts) {}

    @GetMapping("/{id}")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(schema = @Schema(implementation = Described.class)))
    @Operation(summary = "See a game as a watcher")
    @Fails(Problem.NOT_FOUND)
    Printable see(@Parameter(description = ID) @PathVariable String id) {
        return live.watches().see(id);
    }

    @GetMapping(path = "/{id}/events", produces = TEXT_EVENT_STREAM_VALUE)
    @Operation(summary = "Follow a game as a watcher", description = LiveRoutes.GAME_EVENTS)
    @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = TEXT_EVENT_STREAM_VALUE))
    @Fails(Problem.NOT_FOUND)
    void follow(
            @Parameter(description = ID) @PathVariable String id,
            Caller caller,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        live.stream(live.games().ofWatch(id), caller, request, response);
    }
}
