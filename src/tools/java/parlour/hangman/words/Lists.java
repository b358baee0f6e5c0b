package parlour.hangman.words;

import static java.util.stream.Collectors.joining;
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
import java.util.regex.Pattern;

/** The project's own lists. Each file says at its top what it holds. */
record Lists(
        Set<String> denied,
        Set<String> omitted,
        Set<String> allowed,
        Pattern unfit,
        Map<String, Category> categories,
        Map<String, String> definitions) {

    static final Path FOLDER = Path.of("src/tools/words");

    /** @param topics the WordNet topics in which its words' senses are sought, the likeliest first */
    record Category(String name, List<Integer> topics) {}

    static Lists read() throws IOException {
        String unfit = entries("unfit.txt").stream()
                .map(term -> term.replace("*", "[a-z]*"))
                .collect(joining("|"));
        return new Lists(
                entries("deny.txt"),
                entries("omit.txt"),
                entries("allow.txt"),
                Pattern.compile("\\b(" + unfit + ")\\b", Pattern.CASE_INSENSITIVE),
                readCategories(),
                lines("definitions.txt").stream()
                        .map(line -> line.split(": ", 2))
                        .collect(toMap(entry -> entry[0], entry -> entry[1])));
    }

    private static Map<String, Category> readCategories() throws IOException {
        Map<String, Category> byWord = new HashMap<>();
        Category category = null;
        for (String line : lines("categories.txt")) {
            if (line.startsWith("[")) {
                String[] header = line.split("[\\[\\] ]+", -1);
                category = new Category(
                        header[1],
                        Arrays.stream(header).skip(2).map(Integer::valueOf).toList());
                continue;
            }
            for (String word : line.split(" +", -1)) {
                if (byWord.put(word, category) != null) {
                    throw new IllegalArgumentException("categories.txt lists '" + word + "' twice");
                }
            }
        }
        return byWord;
    }

    private static Set<String> entries(String file) throws IOException {
        return lines(file).stream()
                .flatMap(line -> Arrays.stream(line.split(" +", -1)))
                .collect(toSet());
    }

    private static List<String> lines(String file) throws IOException {
        return Files.readAllLines(FOLDER.resolve(file)).stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
    }
}
