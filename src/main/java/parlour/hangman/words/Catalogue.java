package parlour.hangman.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toUnmodifiableList;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import parlour.rules.Difficulty;

/** The words that ship in the jar. Immutable, with every selection worked out at load. */
public final class Catalogue {

    static final String RESOURCE = "/words/catalogue.tsv";

    private final Shelf all;
    private final Map<String, Shelf> byCategory = new TreeMap<>();
    private final Map<String, Word> byText = new HashMap<>();

    private Catalogue(List<Word> alphabetical) {
        Map<String, List<Word>> members = new HashMap<>();
        for (Word word : alphabetical) {
            byText.put(word.text(), word);
            if (word.category() != null) {
                members.computeIfAbsent(word.category(), name -> new ArrayList<>())
                        .add(word);
            }
        }
        all = Shelf.of(alphabetical);
        members.forEach((name, words) -> byCategory.put(name, Shelf.of(words)));
    }

    public static Catalogue load() {
        try (InputStream in = requireNonNull(Catalogue.class.getResourceAsStream(RESOURCE), RESOURCE)) {
            return new Catalogue(new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(Word::parse)
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + RESOURCE, e);
        }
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

    /** The entry spelled exactly so, in lower case. */
    public Optional<Word> find(String text) {
        return Optional.ofNullable(byText.get(text));
    }

    private record Shelf(List<Word> words, Map<Difficulty, List<Word>> byDifficulty) {

        static Shelf of(List<Word> words) {
            return new Shelf(
                    List.copyOf(words), words.stream().collect(groupingBy(Word::difficulty, toUnmodifiableList())));
        }
    }
}
