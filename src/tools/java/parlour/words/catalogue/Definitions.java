package parlour.words.catalogue;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The project's lists about English definitions.
 *
 * @param own those that replace WordNet's
 * @param unfit the terms that none may contain
 */
record Definitions(Map<String, String> own, Pattern unfit) {

    static Definitions read() throws IOException {
        String unfit = Lists.entries("en", "unfit.txt").stream()
                .map(term -> term.replace("*", "[a-z]*"))
                .collect(joining("|"));
        return new Definitions(
                Lists.lines("en", "definitions.txt").stream()
                        .map(line -> line.split(": ", 2))
                        .collect(toMap(entry -> entry[0], entry -> entry[1])),
                Pattern.compile("\\b(" + unfit + ")\\b", Pattern.CASE_INSENSITIVE));
    }
}
