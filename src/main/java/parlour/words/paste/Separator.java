package parlour.words.paste;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.springframework.util.StringUtils;

/** What can stand between a word and its clue. */
enum Separator {
    TAB("\t", "(?<=[^\\t]) ?\\t"),
    BAR("|", "\\|"),
    COMMA(",", ",(?=[^\\s,])"),
    SEMICOLON(";", ";(?= ?[^\\s;])"),

    /** Within a sentence, only the first one counts. Three spaces are the gap between a PDF's columns. */
    SIGN("", "(?<=\\S) {0,2}+(?:=>?|->|→|(?<=\\D):(?!//)|:(?= )|(?<= )(?:--?|–)(?= )|—)|(?<=\\S) {3,}+(?:[-–—=:] )?");

    private static final Pattern QUOTED_START = Pattern.compile("\"[^\"]*+\"");

    private final String delimiter;
    private final Pattern pattern;

    Separator(String delimiter, String regex) {
        this.delimiter = delimiter;
        pattern = Pattern.compile(regex);
    }

    /** The one that comes first in a text, with something after it. */
    static Optional<Separator> firstIn(String text) {
        String stripped = text.strip();
        Matcher quoted = QUOTED_START.matcher(stripped);
        int from = quoted.lookingAt() ? quoted.end() : 0;
        Separator first = null;
        int earliest = stripped.length();
        for (Separator separator : values()) {
            Matcher found = separator.pattern.matcher(stripped);
            if (found.find(from) && found.start() < earliest && found.end() < stripped.length()) {
                first = separator;
                earliest = found.start();
            }
        }
        return Optional.ofNullable(first);
    }

    List<String> cells(String text) {
        List<String> cells = this == SIGN ? List.of(pattern.split(text.strip(), 2)) : delimited(text);
        return cells.stream().map(String::strip).toList();
    }

    /** A row whose quotes are not a spreadsheet's, as in {@code "meow" it says}, keeps them. */
    private List<String> delimited(String text) {
        if (text.contains("\"")) {
            CSVFormat format =
                    CSVFormat.RFC4180.builder().setDelimiter(delimiter).get();
            try (CSVParser row = CSVParser.parse(text, format)) {
                return row.getRecords().getFirst().toList();
            } catch (IOException | UncheckedIOException _) {
                // These are no quoted cells, so it is cut at every delimiter below.
            }
        }
        return List.of(StringUtils.delimitedListToStringArray(text, delimiter));
    }
}
