package parlour.hangman;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import parlour.hangman.words.Catalogue;
import parlour.hangman.words.Word;
import parlour.problem.Problem;
import parlour.problem.Quote;
import parlour.rules.Difficulty;

/** The catalogue, as callers ask for it. */
@Component
class WordShelf {

    private final Catalogue catalogue = Catalogue.load();

    Catalogue catalogue() {
        return catalogue;
    }

    /** The catalogue's spelling of a category. */
    @Nullable String category(@Nullable String typed) {
        if (typed == null) {
            return null;
        }
        String category = typed.strip().toLowerCase(Locale.ROOT);
        if (!catalogue.categories().contains(category)) {
            throw Problem.INVALID_REQUEST.because("The catalogue has no 'category' %s. It has %s."
                    .formatted(Quote.of(typed), String.join(", ", catalogue.categories())));
        }
        return category;
    }

    List<Word> words(@Nullable Difficulty difficulty, @Nullable String category) {
        return catalogue.words(difficulty, category(category));
    }

    @Nullable String definition(HangmanPuzzle puzzle) {
        return puzzle.catalogue()
                ? catalogue.find(puzzle.secret()).map(Word::definition).orElse(null)
                : null;
    }
}
