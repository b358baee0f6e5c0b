package parlour.hangman.coach;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.rules.Difficulty;

/**
 * All that a player knows.
 *
 * @param difficulty the part of the catalogue that the word is known to come from; null for any
 * @param category likewise
 * @param pattern one char for each character of the secret: {@code _} while hidden, {@code a} to {@code z} for a
 *     shown letter, {@code ?} for a shown letter outside those, and a space for anything else
 * @param tried every letter guessed or hinted, right or wrong, and every wrong whole-word guess
 * @param lives how many are left
 */
public record Position(
        @Nullable Difficulty difficulty, @Nullable String category, String pattern, Set<String> tried, int lives) {

    static final char HIDDEN = '_';

    public Position {
        tried = Set.copyOf(tried);
    }

    /** The {@link Letters} that are no longer worth a guess. A winning word shows letters that were never tried. */
    int usedLetters() {
        int used = Letters.in(pattern);
        for (String guess : tried) {
            if (Letters.isLetter(guess)) {
                used |= Letters.in(guess);
            }
        }
        return used;
    }

    /** The same position for each word of a phrase. */
    Position narrowedTo(String part) {
        return new Position(difficulty, category, part, tried, lives);
    }
}
