package parlour.mastermind;

import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.challenge.ChallengeOptions;
import parlour.game.GameOptions;
import parlour.rules.Difficulty;
import parlour.web.docs.Examples;
import parlour.web.input.Lines;

@Examples({
    @ExampleObject(name = "A contest", value = "{\"title\": \"Friday\", \"rounds\": 5}"),
    @ExampleObject(name = "Your own codes", value = "{\"codes\": [\"3632\", \"1416\"]}")
})
public record MastermindChallengeOptions(
        @Schema(description = TITLE) @Nullable String title,

        @Schema(description = "The secrets, in order, all of one length.") @Nullable List<String> codes,

        @Schema(description = LIST, implementation = String.class) @Nullable Lines list,

        @Schema(description = ROUNDS) @Nullable Integer rounds,

        @Schema(description = MastermindOptions.DIFFICULTY) @Nullable Difficulty difficulty,

        @Schema(description = MastermindOptions.LENGTH) @Nullable Integer length,

        @Schema(description = MastermindOptions.COLORS) @Nullable Integer colors,

        @Schema(description = MastermindOptions.REPEATS) @Nullable Boolean repeats,

        @Schema(description = MastermindOptions.MAX_GUESSES) @Nullable Integer maxGuesses,

        @Schema(description = GameOptions.SEED) @Nullable String seed)
        implements ChallengeOptions<MastermindOptions> {

    @Override
    public Secrets secrets() {
        return new Secrets("codes", codes);
    }

    @Override
    public MastermindOptions gameOptions(@Nullable String code) {
        return new MastermindOptions(difficulty, length, colors, repeats, maxGuesses, code, seed);
    }

    /** Keeps the secrets out of debug logs. */
    @Override
    public String toString() {
        return "MastermindChallengeOptions";
    }
}
