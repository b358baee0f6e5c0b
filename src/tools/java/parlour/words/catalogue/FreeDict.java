package parlour.words.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/**
 * The glosses of a FreeDict dictionary that was made from Wiktionary. An entry is a line with the word and its sound,
 * and then for each sense a line of translations and, for most, a gloss in the word's own language.
 */
final class FreeDict {

    private static final Pattern ENTRY_START = Pattern.compile("\n(?=[^\n/]+ /[^\n]+/(?: <[^\n]+>)?\n)");
    private static final Pattern ASIDE = Pattern.compile("\\([^()]*\\)");
    private static final Pattern LABEL = Pattern.compile("^[^:]{1,40}: ");

    /** Two words or more, with none of the digits, brackets and abbreviations of a dictionary's own notes. */
    private static final Pattern PLAIN_PHRASE = Pattern.compile("\\p{L}[\\p{L}’,-]*( [\\p{L}’,-]+)+(?<=\\p{L})");

    private final Map<String, List<List<String>>> entries;

    FreeDict(String text) {
        entries = Arrays.stream(ENTRY_START.split(text, -1))
                .filter(entry -> entry.contains(" /"))
                .collect(groupingBy(
                        entry -> entry.substring(0, entry.indexOf(" /")),
                        mapping(entry -> entry.lines().toList(), toList())));
    }

    /** @param file a dictd file that ends in {@code .dict.dz}, which is a kind of gzip */
    static FreeDict read(Path file) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return new FreeDict(new String(in.readAllBytes(), UTF_8));
        }
    }

    /**
     * The first clause of the first sense's gloss, if it is short and plain. A word with several entries gets none, as
     * their order does not tell which is the common one.
     */
    Optional<String> definition(String word) {
        List<List<String>> found = entries.getOrDefault(word, List.of());
        if (found.size() != 1 || found.getFirst().size() < 3) {
            return Optional.empty();
        }
        String gloss = ASIDE.matcher(found.getFirst().get(2)).replaceAll("").strip();
        String clause = LABEL.matcher(gloss)
                .replaceFirst("")
                .split(";", 2)[0]
                .replace('\'', '’')
                .replaceAll(" +", " ")
                .replace(" ,", ",")
                .replaceAll("[ .]+$", "");
        return Optional.of(clause)
                .filter(text -> text.length() <= Sense.LONGEST_DEFINITION)
                .filter(PLAIN_PHRASE.asMatchPredicate());
    }
}
