package parlour.words.catalogue;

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
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The project's own lists for one language. Each file says at its top what it holds.
 *
 * @param easy the words that a child knows; each also has a category and a definition
 * @param everyday other words that are never hard
 * @param unfit the terms that no definition may contain
 * @param pictures the words whose emoji is not the one of their name; an empty text stands for none
 */
record Lists(
        Set<String> denied,
        Set<String> omitted,
        Set<String> allowed,
        Set<String> easy,
        Set<String> everyday,
        Map<String, Category> categories,
        Map<String, String> definitions,
        Pattern unfit,
        Map<String, String> pictures) {

    static final Path FOLDER = Path.of("src/tools/words");

    /** @param topics for English, the WordNet topics in which its words' senses are sought, the likeliest first */
    record Category(String name, List<Integer> topics) {}

    static Lists read(String language) throws IOException {
        List<String> easy = lines(language, "easy.txt");
        Map<String, Category> easyCategories = categories(easy, line -> Stream.of(line.split(": ", 2)[0]));
        Map<String, Category> otherCategories = categories(lines(language, "categories.txt"), Lists::words);
        String unfit = entries(language, "unfit.txt").stream()
                .map(term -> term.replace("*", "\\p{L}*"))
                .collect(joining("|"));
        return new Lists(
                entries(language, "deny.txt"),
                entries(language, "omit.txt"),
                entries(language, "allow.txt"),
                easyCategories.keySet(),
                entries(language, "everyday.txt"),
                Stream.concat(easyCategories.entrySet().stream(), otherCategories.entrySet().stream())
                        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)),
                pairs(
                        Stream.concat(easy.stream(), lines(language, "definitions.txt").stream())
                                .filter(line -> !line.startsWith("[")),
                        ": "),
                Pattern.compile("(?iU)\\b(" + unfit + ")\\b"),
                pairs(entries(language, "pictures.txt").stream(), "="));
    }

    /** The words that a list vouches for as base words. They may be rare, look inflected or be in no source. */
    Set<String> askedFor() {
        return Stream.of(allowed, categories.keySet(), definitions.keySet())
                .flatMap(Set::stream)
                .collect(toSet());
    }

    boolean asksFor(String word) {
        return allowed.contains(word) || categories.containsKey(word) || definitions.containsKey(word);
    }

    @Nullable String categoryOf(String word) {
        Category category = categories.get(word);
        return category == null ? null : category.name();
    }

    private static Map<String, Category> categories(List<String> lines, Function<String, Stream<String>> wordsOf) {
        Map<String, Category> byWord = new HashMap<>();
        Category category = null;
        for (String line : lines) {
            if (line.startsWith("[")) {
                category = new Category(
                        line.substring(1, line.indexOf(']')),
                        words(line).skip(1).map(Integer::valueOf).toList());
                continue;
            }
            for (String word : wordsOf.apply(line).toList()) {
                if (byWord.put(word, category) != null) {
                    throw new IllegalArgumentException("'" + word + "' is listed twice");
                }
            }
        }
        return byWord;
    }

    private static Map<String, String> pairs(Stream<String> entries, String separator) {
        return entries.map(entry -> entry.split(separator, 2)).collect(toMap(pair -> pair[0], pair -> pair[1]));
    }

    private static Stream<String> words(String line) {
        return Arrays.stream(line.split(" +", -1));
    }

    static Set<String> entries(String language, String file) throws IOException {
        return lines(language, file).stream().flatMap(Lists::words).collect(toSet());
    }

    private static List<String> lines(String language, String file) throws IOException {
        return Files.readAllLines(FOLDER.resolve(language).resolve(file)).stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
    }
}
