package parlour.hangman;

import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.challenge.ChallengeOptions;
import parlour.game.GameOptions;
import parlour.hangman.engine.Figure;
import parlour.rules.Difficulty;
import parlour.web.docs.Examples;
import parlour.web.input.Lines;

@Examples({
    @ExampleObject(
            name = "A spelling list",
            value = "{\"title\": \"Week 3\", \"words\": [\"because\", \"friend\"], \"figure\": \"snowman\"}"),
    @ExampleObject(name = "A benchmark for bots", value = "{\"rounds\": 1000, \"difficulty\": \"hard\"}")
})
public record HangmanChallengeOptions(
        @Schema(description = TITLE) @Nullable String title,

        @Schema(description = "The secrets, in order.") @Nullable List<String> words,

        @Schema(description = LIST, implementation = String.class) @Nullable Lines list,

        @Schema(description = ROUNDS) @Nullable Integer rounds,

        @Schema(description = HangmanOptions.DIFFICULTY) @Nullable Difficulty difficulty,

        @Schema(description = HangmanOptions.CATEGORY) @Nullable String category,

        @Schema(description = HangmanOptions.LIVES) @Nullable Integer lives,

        @Schema(description = HangmanOptions.FIGURE) @Nullable Figure figure,

        @Schema(description = HangmanOptions.LANGUAGE) @Nullable String language,

        @Schema(description = HangmanOptions.STRICT_ACCENTS) @Nullable Boolean strictAccents,

        @Schema(description = GameOptions.SEED) @Nullable String seed)
        implements ChallengeOptions<HangmanOptions> {

    @Override
    public Secrets secrets() {
        return new Secrets("words", words);
    }

    @Override
    public HangmanOptions gameOptions(@Nullable String word) {
        return new HangmanOptions(difficulty, category, word, null, lives, figure, language, strictAccents, seed);
    }

    /** Keeps the secrets out of debug logs. */
    @Override
    public String toString() {
        return "HangmanChallengeOptions";
    }
}
