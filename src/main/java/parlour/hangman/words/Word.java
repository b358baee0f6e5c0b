package parlour.hangman.words;

import org.jspecify.annotations.Nullable;
import parlour.rules.Difficulty;

/**
 * An entry of the catalogue.
 *
 * @param text 4 to 12 letters, a to z
 * @param category a lower-case name such as {@code animals}; most words have none
 */
public record Word(
        String text, Difficulty difficulty, @Nullable String category, String definition) {

    static Word parse(String line) {
        String[] fields = line.split("\t", -1);
        return new Word(fields[0], Difficulty.valueOf(fields[1]), fields[2].isEmpty() ? null : fields[2], fields[3]);
    }

    String toLine() {
        return String.join("\t", text, difficulty.name(), category == null ? "" : category, definition);
    }
}
