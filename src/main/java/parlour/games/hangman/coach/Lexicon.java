package parlour.games.hangman.coach;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.rules.Difficulty;
import parlour.words.catalogue.Catalogue;
import parlour.words.catalogue.Word;

/** Finds the catalogue's words that fit a position. */
final class Lexicon {

    /** An English entry shares its text with the catalogue and takes 44 bytes, so this is under 5 MB. */
    private static final int MAX_ENTRIES = 100_000;

    private static final int ENTRIES_PER_EMPTY_SELECTION = 20;

    private record Selection(
            @Nullable Difficulty difficulty, @Nullable String category, int length) {}

    /** Most words are ruled out by their letters alone, which are quickest to read from one array. */
    private static final class SelectedWords {
        final List<Candidate> words;
        final long[] letters;

        SelectedWords(List<Candidate> words) {
            this.words = words;
            letters = words.stream().mapToLong(Candidate::letters).toArray();
        }
    }

    private final LetterTable letters;
    private final LoadingCache<Selection, SelectedWords> selections;

    Lexicon(Catalogue catalogue, LetterTable letters) {
        this.letters = letters;
        selections = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(MAX_ENTRIES)
                .<Selection, SelectedWords>weigher(
                        (selection, selected) -> ENTRIES_PER_EMPTY_SELECTION + selected.words.size())
                .build(selection ->
                        new SelectedWords(catalogue.words(selection.difficulty(), selection.category()).stream()
                                .map(Word::text)
                                .filter(text -> letters.word(text).length() == selection.length())
                                .map(text -> Candidate.of(text, letters))
                                .toList()));
    }

    List<Candidate> candidates(Position position) {
        WordSource source = position.source();
        String pattern = position.pattern();
        long used = position.usedLetters(letters);
        long found = letters.in(pattern) & used;
        List<Candidate> candidates = new ArrayList<>();
        SelectedWords selected =
                selections.get(new Selection(source.difficulty(), source.category(), pattern.length()));
        for (int index = 0; index < selected.letters.length; index++) {
            if ((selected.letters[index] & used) == found) {
                Candidate word = selected.words.get(index);
                if (fits(word.cells(), used, position) && !position.tried().contains(word.guess())) {
                    candidates.add(word);
                }
            }
        }
        return candidates;
    }

    /** A caller's own {@code CAFE} fits the catalogue's {@code café}; a word of the catalogue fits only as it is. */
    private boolean fits(String cells, long used, Position position) {
        for (int i = 0; i < cells.length(); i++) {
            char cell = cells.charAt(i);
            char seen = position.pattern().charAt(i);
            boolean fits = seen == Position.HIDDEN
                    ? (letters.in(cell) & used) == 0
                    : seen == cell || (!position.source().catalogue() && letters.in(seen) == letters.in(cell));
            if (!fits) {
                return false;
            }
        }
        return true;
    }
}
