package parlour.mastermind;

import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import parlour.game.GameOptions;
import parlour.rules.Difficulty;
import parlour.web.docs.Examples;

@Examples({
    @ExampleObject(name = "The classic board", value = "{\"difficulty\": \"medium\"}"),
    @ExampleObject(name = "Your own code", value = "{\"code\": \"3632\"}"),
    @ExampleObject(name = "Bulls and cows", value = "{\"colors\": 10, \"repeats\": false, \"maxGuesses\": 20}")
})
public record MastermindOptions(
        @Schema(description = DIFFICULTY) @Nullable Difficulty difficulty,
        @Schema(description = LENGTH) @Nullable Integer length,
        @Schema(description = COLORS) @Nullable Integer colors,
        @Schema(description = REPEATS) @Nullable Boolean repeats,
        @Schema(description = MAX_GUESSES) @Nullable Integer maxGuesses,

        @Schema(description = "Your own code, as digits.") @Nullable String code,

        @Schema(description = SEED) @Nullable String seed)
        implements GameOptions {

    static final String DIFFICULTY = "Sets the board. `medium` unless given; the other options override it.";
    static final String LENGTH = "1 to 10 digits. With your own code, that code's length.";
    static final String COLORS = "2 to 10. The colours are the digits from 1 up; ten colours use 0 to 9.";
    static final String REPEATS = "With `false` the code uses no digit twice. A guess still may.";
    static final String MAX_GUESSES = "1 to 100.";

    static final MastermindOptions DEFAULTS = new MastermindOptions(null, null, null, null, null, null, null);

    /** Keeps the secret out of debug logs. */
    @Override
    public String toString() {
        return "MastermindOptions";
    }
}
