package parlour.games.hangman;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;
import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.games.hangman.engine.Hangman;
import parlour.games.hangman.engine.ShownWord;
import parlour.platform.problem.Require;
import parlour.platform.web.docs.Examples;
import parlour.rules.Difficulty;
import parlour.words.letters.Alphabet;

/** What a board from elsewhere shows. */
@Examples({
    @ExampleObject(name = "An English word", value = "{\"progress\": \"__t__t___\", \"misses\": [\"a\", \"o\"]}"),
    @ExampleObject(name = "A Spanish word", value = "{\"progress\": \"_ a _ a\", \"language\": \"es\"}")
})
public record HangmanPosition(
        @Schema(
                requiredMode = REQUIRED,
                description = "As a game prints it, with `_` for each hidden letter. The spaces are optional.")
        @Nullable String progress,

        @Schema(description = "Up to 100 wrong guesses, each a letter or a whole word; or the letters as one text.")
        @Nullable List<String> misses,

        @Schema(description = "One that has a catalogue. `en` unless given.") @Nullable String language,

        @Schema(description = "1 to 26, before any miss. 6 unless given.") @Nullable Integer lives) {

    ShownWord word(Catalogues catalogues) {
        Alphabet alphabet = Alphabet.of(requireNonNullElse(language, Alphabet.ENGLISH), false);
        return ShownWord.read(
                Require.given("progress", progress),
                requireNonNullElse(misses, List.of()),
                alphabet,
                text -> catalogues.find(alphabet, text).isPresent());
    }

    int livesAtStart() {
        return lives == null
                ? Hangman.livesFor(Difficulty.MEDIUM)
                : Require.between("lives", lives, 1, Hangman.MAX_LIVES);
    }
}
