package parlour.games.hangman;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import parlour.games.hangman.engine.Figure;
import parlour.rules.Difficulty;

/** The options that a single game and every round of a challenge have in common. */
public record HangmanSettings(
        @Schema(description = "Sets the lives and the catalogue's words. `medium` unless given.") @Nullable Difficulty difficulty,

        @Schema(description = "One of the catalogue's, or with your own words any text of up to 60 characters.")
        @Nullable String category,

        @Schema(description = "The fewest letters that a word from the catalogue may have.") @Nullable Integer minLength,

        @Schema(description = "The most letters that a word from the catalogue may have.") @Nullable Integer maxLength,

        @Schema(description = "1 to 26. Overrides the preset.") @Nullable Integer lives,

        @Schema(description = "0 to 26. Unless given, a single game has no limit and a challenge has no hints.")
        @Nullable Integer maxHints,

        @Schema(description = "`gallows` unless given.") @Nullable Figure figure,

        @Schema(description = LANGUAGE) @Nullable String language,

        @Schema(description = "With `true`, `e` does not reveal `é`.") @Nullable Boolean strictAccents) {
    static final String LANGUAGE = "A BCP 47 tag, `en` unless given. It chooses the alphabet and the catalogue.";

    static final HangmanSettings DEFAULTS = new HangmanSettings(null, null, null, null, null, null, null, null, null);

    static HangmanSettings defaultsIn(String language) {
        return new HangmanSettings(null, null, null, null, null, null, null, language, null);
    }

    /** Hints alone win most rounds, so a challenge has none unless its creator allows them. */
    HangmanSettings inChallenge() {
        return new HangmanSettings(
                difficulty,
                category,
                minLength,
                maxLength,
                lives,
                requireNonNullElse(maxHints, 0),
                figure,
                language,
                strictAccents);
    }
}
