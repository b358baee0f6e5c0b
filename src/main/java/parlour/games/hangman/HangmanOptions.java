package parlour.games.hangman;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.platform.web.docs.Examples;
import parlour.rules.kind.CommonOptions;
import parlour.rules.kind.GameOptions;

@Examples({
    @ExampleObject(name = "A word from the catalogue", value = "{\"difficulty\": \"medium\"}"),
    @ExampleObject(
            name = "For a classroom",
            value = "{\"difficulty\": \"easy\", \"category\": \"animals\", \"figure\": \"snowman\"}"),
    @ExampleObject(name = "Your own word", value = "{\"word\": \"detective\", \"clue\": \"Solves crimes\"}"),
    @ExampleObject(name = "A short French word", value = "{\"language\": \"fr\", \"maxLength\": 6}"),
    @ExampleObject(
            name = "Your own words in another language",
            value = "{\"words\": [\"mañana\", \"corazón\"], \"language\": \"es\"}")
})
public record HangmanOptions(
        @JsonUnwrapped HangmanSettings settings,

        @Schema(description = "Your own word or phrase, of up to 100 characters.") @Nullable String word,

        @Schema(description = "A clue to `word`, of up to 200 characters. It shows from the start.") @Nullable String clue,

        @Schema(description = "1 to 10,000 words or phrases, of which one is picked.") @Nullable List<String> words,

        @Schema(description = "The id of a saved list, of which one entry is picked.") @Nullable String listId,

        @JsonUnwrapped CommonOptions common)
        implements GameOptions {
    static final HangmanOptions DEFAULTS =
            new HangmanOptions(HangmanSettings.DEFAULTS, null, null, null, null, CommonOptions.NONE);

    static HangmanOptions defaultsIn(String language) {
        return new HangmanOptions(HangmanSettings.defaultsIn(language), null, null, null, null, CommonOptions.NONE);
    }

    /** Keeps the secret out of debug logs. */
    @Override
    public String toString() {
        return "HangmanOptions";
    }
}
