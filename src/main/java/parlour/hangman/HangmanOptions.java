package parlour.hangman;

import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.game.GameOptions;
import parlour.hangman.engine.Figure;
import parlour.rules.Difficulty;
import parlour.web.docs.Examples;

@Examples({
    @ExampleObject(name = "A word from the catalogue", value = "{\"difficulty\": \"medium\"}"),
    @ExampleObject(
            name = "For a classroom",
            value = "{\"difficulty\": \"easy\", \"category\": \"animals\", \"figure\": \"snowman\"}"),
    @ExampleObject(name = "Your own word", value = "{\"word\": \"detective\", \"category\": \"a job\"}"),
    @ExampleObject(name = "Another language", value = "{\"words\": [\"mañana\", \"corazón\"], \"language\": \"es\"}")
})
public record HangmanOptions(
        @Schema(description = DIFFICULTY) @Nullable Difficulty difficulty,
        @Schema(description = CATEGORY) @Nullable String category,

        @Schema(description = "Your own word or phrase, of up to 100 characters.") @Nullable String word,

        @Schema(description = "1 to 10,000 words or phrases, of which one is picked.") @Nullable List<String> words,

        @Schema(description = LIVES) @Nullable Integer lives,
        @Schema(description = FIGURE) @Nullable Figure figure,
        @Schema(description = LANGUAGE) @Nullable String language,
        @Schema(description = STRICT_ACCENTS) @Nullable Boolean strictAccents,
        @Schema(description = SEED) @Nullable String seed)
        implements GameOptions {

    static final String DIFFICULTY = "Sets the lives and the catalogue's words. `medium` unless given.";
    static final String CATEGORY = "One of the catalogue's, or with your own words any text of up to 60 characters.";
    static final String LIVES = "1 to 26. Overrides the preset.";
    static final String FIGURE = "`gallows` unless given.";
    static final String LANGUAGE = "A BCP 47 tag, `en` unless given. It decides which letters are equal.";
    static final String STRICT_ACCENTS = "With `true`, `e` does not reveal `é`.";

    static final HangmanOptions DEFAULTS = new HangmanOptions(null, null, null, null, null, null, null, null, null);

    /** Keeps the secret out of debug logs. */
    @Override
    public String toString() {
        return "HangmanOptions";
    }
}
