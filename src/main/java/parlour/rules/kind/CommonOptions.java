package parlour.rules.kind;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The options that a game of any kind takes. */
public record CommonOptions(
        @Schema(description = SEED) @Nullable String seed,

        @Schema(description = "Up to 100 characters of your own, such as a chat channel's id, to find the game by.")
        @Nullable String label,

        @Schema(description = "Lets anyone with the game's id read it and move in it. Only you can give it up.")
        @Nullable Boolean shared,

        @Schema(description = "A group's id. Its members and its host can read the game and move in it.") @Nullable String group,

        @Schema(description = "5 to 86,400 seconds, after which the game is lost.") @Nullable Integer timeLimit) {
    public static final String SEED =
            "Any text. The same seed and options give the same secret. A seeded game is not ranked.";
    public static final CommonOptions NONE = new CommonOptions(null, null, null, null, null);
}
