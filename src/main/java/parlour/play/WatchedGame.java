package parlour.play;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;
import parlour.kind.GameView;
import parlour.view.Printable;

/** A game as a watcher sees it. */
@Schema(
        description = "The game's own fields follow, as its player sees them, except that `id` is the watch's and that"
                + " `seed`, `label`, `daily`, `challenge`, `round`, `group` and `share` are null.",
        additionalProperties = Schema.AdditionalPropertiesValue.TRUE)
public record WatchedGame(
        @Schema(description = "Which game it is, as in its paths.", example = "hangman")
        String kind,

        @Schema(hidden = true) @JsonUnwrapped GameView game)
        implements Printable {

    @Override
    public String toText() {
        UUID id = game.facts().id();
        return game.toText().replace("/" + kind + "/" + id, "/watch/" + id);
    }
}
