package parlour.games.hangman.coach;

import org.jspecify.annotations.Nullable;
import parlour.rules.Difficulty;
import parlour.words.catalogue.Word;

/**
 * Where a player knows the secret to come from.
 *
 * @param catalogue whether it is one of the catalogue's words, and so has that word's capitals and accents
 * @param difficulty the part of the catalogue; null for any
 * @param category likewise
 */
public record WordSource(
        boolean catalogue,
        @Nullable Difficulty difficulty,
        @Nullable String category) {

    /** A caller's own word. */
    public static final WordSource UNKNOWN = new WordSource(false, null, null);

    /** Any word of the catalogue. */
    public static final WordSource CATALOGUE = new WordSource(true, null, null);

    public boolean has(Word word) {
        return (difficulty == null || difficulty == word.difficulty())
                && (category == null || category.equals(word.category()));
    }
}
