package parlour.words.catalogue;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.rules.Difficulty;

/**
 * An entry of a catalogue.
 *
 * @param text 4 to 12 letters, spelled as in a dictionary: with its accents, and with a capital if it is a German noun
 * @param category a lower-case name in the word's language, such as {@code animals}; every easy word has one
 * @param definition in the word's language; every easy word and every English word has one
 * @param picture an emoji that shows the word; most words have none
 */
public record Word(
        String text,
        Difficulty difficulty,
        @Nullable String category,
        @Nullable String definition,
        @Nullable String picture) {

    /** @param glosses definitions by their words, for a line that has none */
    static Word parse(String line, Map<String, String> glosses) {
        String[] fields = line.split("\t", -1);
        String definition = fields[3].isEmpty() ? glosses.get(fields[0]) : fields[3];
        return new Word(fields[0], Difficulty.valueOf(fields[1]), orNull(fields[2]), definition, orNull(fields[4]));
    }

    String toLine() {
        return String.join(
                "\t",
                text,
                difficulty.name(),
                requireNonNullElse(category, ""),
                requireNonNullElse(definition, ""),
                requireNonNullElse(picture, ""));
    }

    private static @Nullable String orNull(String field) {
        return field.isEmpty() ? null : field;
    }
}
