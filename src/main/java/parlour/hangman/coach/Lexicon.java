package parlour.hangman.coach;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.hangman.words.Catalogue;
import parlour.hangman.words.Word;
import parlour.rules.Difficulty;

/** Finds the catalogue's words that fit a position. */
final class Lexicon {

    /** An entry shares its text with the catalogue and takes 28 bytes, so this is under 3 MB. */
    private static final int MAX_ENTRIES = 100_000;

    private static final int ENTRIES_PER_EMPTY_SHELF = 20;

    private record Shelf(
            @Nullable Difficulty difficulty, @Nullable String category, int length) {}

    private record Entry(String word, int letters) {}

    private final LoadingCache<Shelf, List<Entry>> shelves;

    Lexicon(Catalogue catalogue) {
        shelves = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(MAX_ENTRIES)
                .<Shelf, List<Entry>>weigher((shelf, entries) -> ENTRIES_PER_EMPTY_SHELF + entries.size())
                .build(shelf -> catalogue.words(shelf.difficulty(), shelf.category()).stream()
                        .map(Word::text)
                        .filter(word -> word.length() == shelf.length())
                        .map(word -> new Entry(word, Letters.in(word)))
                        .toList());
    }

    List<String> candidates(Position position) {
        String pattern = position.pattern();
        int used = position.usedLetters();
        int shown = Letters.in(pattern);
        List<String> candidates = new ArrayList<>();
        for (Entry entry : shelves.get(new Shelf(position.difficulty(), position.category(), pattern.length()))) {
            if ((entry.letters() & used) == shown
                    && shows(entry.word(), used, pattern)
                    && !position.tried().contains(entry.word())) {
                candidates.add(entry.word());
            }
        }
        return candidates;
    }

    private static boolean shows(String word, int used, String pattern) {
        for (int i = 0; i < word.length(); i++) {
            char letter = word.charAt(i);
            if (pattern.charAt(i) != (Letters.contains(used, Letters.number(letter)) ? letter : Position.HIDDEN)) {
                return false;
            }
        }
        return true;
    }
}
