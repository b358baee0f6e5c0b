package parlour.words.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toUnmodifiableList;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import parlour.rules.Difficulty;

/** The words of one language that ship in the jar. Immutable, with every selection worked out at load. */
public final class Catalogue {

    private static final String FOLDER = "/words/";

    /** A jar's folders cannot be listed, so the generator names the catalogues in a file beside them. */
    private static final List<String> LANGUAGES = lines("languages.txt");

    private final Shelf all;
    private final Map<String, Shelf> byCategory = new TreeMap<>();
    private final Map<String, Word> byText = new HashMap<>();

    private Catalogue(List<Word> alphabetical) {
        Map<String, List<Word>> members = new HashMap<>();
        for (Word word : alphabetical) {
            byText.put(word.text().toLowerCase(Locale.ROOT), word);
            if (word.category() != null) {
                members.computeIfAbsent(word.category(), name -> new ArrayList<>())
                        .add(word);
            }
        }
        all = Shelf.of(alphabetical);
        members.forEach((name, words) -> byCategory.put(name, Shelf.of(words)));
    }

    /** The codes of the languages that have a catalogue, such as {@code en}, in alphabetical order. Loads none. */
    public static List<String> languages() {
        return LANGUAGES;
    }

    /**
     * Reads the catalogue afresh, so keep the result.
     *
     * @param language one of {@link #languages()}
     */
    public static Catalogue load(String language) {
        if (!LANGUAGES.contains(language)) {
            throw new IllegalArgumentException("No catalogue for '%s', only for %s".formatted(language, LANGUAGES));
        }
        Map<String, String> glosses = glosses(language);
        return new Catalogue(lines(language + ".tsv").stream()
                .map(line -> Word.parse(line, glosses))
                .toList());
    }

    /** Definitions whose licence differs from that of the words stand in a file of their own, if there are any. */
    static String glossesFile(String language) {
        return language + "-definitions.txt";
    }

    private static Map<String, String> glosses(String language) {
        return Catalogue.class.getResource(FOLDER + glossesFile(language)) == null
                ? Map.of()
                : lines(glossesFile(language)).stream()
                        .map(line -> line.split("\t", 2))
                        .collect(toMap(fields -> fields[0], fields -> fields[1]));
    }

    /** In alphabetical order. Null stands for any; an unknown category has no words. */
    public List<Word> words(@Nullable Difficulty difficulty, @Nullable String category) {
        Shelf shelf = category == null ? all : byCategory.get(category);
        if (shelf == null) {
            return List.of();
        }
        return difficulty == null ? shelf.words() : shelf.byDifficulty().getOrDefault(difficulty, List.of());
    }

    /** In alphabetical order. */
    public List<String> categories() {
        return List.copyOf(byCategory.keySet());
    }

    /** The entry with these letters and accents, in any case. */
    public Optional<Word> find(String text) {
        return Optional.ofNullable(byText.get(text.toLowerCase(Locale.ROOT)));
    }

    private static List<String> lines(String file) {
        String resource = FOLDER + file;
        try (InputStream in = requireNonNull(Catalogue.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + resource, e);
        }
    }

    private record Shelf(List<Word> words, Map<Difficulty, List<Word>> byDifficulty) {

        static Shelf of(List<Word> words) {
            return new Shelf(
                    List.copyOf(words), words.stream().collect(groupingBy(Word::difficulty, toUnmodifiableList())));
        }
    }
}
