package parlour.games.hangman.coach;

import java.util.HashSet;
import java.util.Set;

/**
 * All that a player knows, in the symbols of {@link LetterTable}.
 *
 * @param pattern one char for each character of the secret: {@code _} while hidden, the symbol of a shown letter, and
 *     a space for anything else
 * @param tried every letter guessed or hinted, right or wrong, and every wrong whole-word guess
 * @param lives how many are left
 */
record Position(WordSource source, String pattern, Set<String> tried, int lives) {

    static final char HIDDEN = '_';

    Position {
        tried = Set.copyOf(tried);
    }

    /** The letters that are no longer worth a guess. */
    long usedLetters(LetterTable letters) {
        long used = 0;
        for (String guess : tried) {
            if (letters.isLetter(guess)) {
                used |= letters.in(guess);
            }
        }
        return used;
    }

    Position alsoTried(String guess) {
        Set<String> more = new HashSet<>(tried);
        more.add(guess);
        return new Position(source, pattern, more, lives);
    }

    /** The same position for each word of a phrase. */
    Position narrowedTo(String part) {
        return new Position(source, part, tried, lives);
    }
}
