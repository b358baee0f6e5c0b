package parlour.words.catalogue;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The project's own lists for one language. Each file says at its top what it holds.
 *
 * @param pictures the words whose emoji is not the one of their name; an empty text stands for none
 */
record Lists(
        Set<String> denied,
        Set<String> omitted,
        Set<String> allowed,
        Map<String, Category> categories,
        Map<String, String> pictures) {

    static final Path FOLDER = Path.of("src/tools/words");

    /** @param topics for English, the WordNet topics in which its words' senses are sought, the likeliest first */
    record Category(String name, List<Integer> topics) {}

    static Lists read(String language) throws IOException {
        return new Lists(
                entries(language, "deny.txt"),
                entries(language, "omit.txt"),
                entries(language, "allow.txt"),
                readCategories(language),
                entries(language, "pictures.txt").stream()
                        .map(entry -> entry.split("=", 2))
                        .collect(toMap(entry -> entry[0], entry -> entry[1])));
    }

    /** Whether a list vouches for the word as a familiar base word. */
    boolean asksFor(String word) {
        return allowed.contains(word) || categories.containsKey(word);
    }

    private static Map<String, Category> readCategories(String language) throws IOException {
        Map<String, Category> byWord = new HashMap<>();
        Category category = null;
        for (String line : lines(language, "categories.txt")) {
            if (line.startsWith("[")) {
                String[] header = line.split(" +", -1);
                category = new Category(
                        header[0].replaceAll("[\\[\\]]", ""),
                        Arrays.stream(header).skip(1).map(Integer::valueOf).toList());
                continue;
            }
            for (String word : line.split(" +", -1)) {
                if (byWord.put(word, category) != null) {
                    throw new IllegalArgumentException(language + "/categories.txt lists '" + word + "' twice");
                }
            }
        }
        return byWord;
    }

    static Set<String> entries(String language, String file) throws IOException {
        return lines(language, file).stream()
                .flatMap(line -> Arrays.stream(line.split(" +", -1)))
                .collect(toSet());
    }

    static List<String> lines(String language, String file) throws IOException {
        return Files.readAllLines(FOLDER.resolve(language).resolve(file)).stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
    }
}
