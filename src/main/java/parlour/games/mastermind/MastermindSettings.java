package parlour.games.mastermind;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import parlour.rules.Difficulty;

/** The options that a single game and every round of a challenge have in common. */
public record MastermindSettings(
        @Schema(description = "Sets the board. `medium` unless given; the other options override it.") @Nullable Difficulty difficulty,

        @Schema(description = "1 to 10 digits. With your own code, that code's length.") @Nullable Integer length,

        @Schema(description = "2 to 10. The colours are the digits from 1 up; ten colours use 0 to 9.") @Nullable Integer colors,

        @Schema(description = "With `false` the code uses no digit twice. A guess still may.") @Nullable Boolean repeats,

        @Schema(description = "1 to 100.") @Nullable Integer maxGuesses) {
    static final MastermindSettings DEFAULTS = new MastermindSettings(null, null, null, null, null);
}
