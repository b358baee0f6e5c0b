package parlour.games.hangman;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.platform.web.docs.Examples;
import parlour.rules.kind.CommonOptions;
import parlour.rules.kind.GameOptions;
import parlour.words.lists.PracticeOptions;
import parlour.words.lists.PractisedWord;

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

        @Schema(description = "The id of a saved list, of which a player gets an entry that they have yet to win.")
        @Nullable String listId,

        @Schema(
                description =
                        "To practise `listId` with no token: the words met so far, the one met longest ago first.")
        @Nullable List<PractisedWord> practised,

        @JsonUnwrapped CommonOptions common)
        implements GameOptions, PracticeOptions {
    static final HangmanOptions DEFAULTS =
            new HangmanOptions(HangmanSettings.DEFAULTS, null, null, null, null, CommonOptions.NONE);

    HangmanOptions(
            HangmanSettings settings,
            @Nullable String word,
            @Nullable String clue,
            @Nullable List<String> words,
            @Nullable String listId,
            CommonOptions common) {
        this(settings, word, clue, words, listId, null, common);
    }

    static HangmanOptions defaultsIn(String language) {
        return new HangmanOptions(HangmanSettings.defaultsIn(language), null, null, null, null, CommonOptions.NONE);
    }

    /** Keeps the secret out of debug logs. */
    @Override
    public String toString() {
        return "HangmanOptions";
    }
}
