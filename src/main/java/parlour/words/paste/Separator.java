package parlour.words.paste;

import static java.util.Comparator.comparingInt;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * What stands between a row's cells.
 *
 * @param usual how it looks where it separates
 * @param inSentence whether people type it after a word, so that a second one is part of the clue
 */
record Separator(String sign, Pattern usual, boolean inSentence) {
    static final int MAX_COLUMNS = 50;
    static final Separator COMMA = of(",", ",(?=[^\\s,])", false);

    private static final int LONGEST_ENTRY = 1000;
    private static final Separator NONE = of("", "(?!)", false);
    private static final Separator TAB = of("\t", "\t", false);
    private static final Separator SEMICOLON = of(";", ";(?= ?[^\\s;])", false);

    /** Square ones around a single word hold its sound. */
    private static final Separator BRACKET =
            of("(", " (?:\\((?!" + Cell.GRAMMAR + "\\))|\\[(?=[^\\[\\] ]++ ))(?=[^()\\[\\]]++[)\\]][.,;]?$)", true);

    private static final List<Separator> KNOWN = List.of(
            TAB,
            of("|", "\\|", false),
            SEMICOLON,
            COMMA,
            of("=", "(?<=\\S) *+=>?", true),
            of(":", "(?<=\\S) *+(?:(?<=\\D):(?!//)|:(?= ))", true),
            of(" - ", "(?<=\\S) *+(?:(?<= )(?:--?|–)(?= )|—)", true),
            of("→", "(?<=\\S) *+(?:->|→)", true),
            of("   ", "(?<=\\S) {3,}+", true),
            BRACKET);

    /** People put a space after a semicolon, and programs do not. */
    private static final Pattern EXPORTED = Pattern.compile("\\S;\\S");

    private static final Map<String, String> NAMES =
            Map.of("tab", "\t", "comma", ",", "semicolon", ";", "space", " ", "pipe", "|", "colon", ":");

    /** Takes the place of any separator, as no text can hold it. */
    private static final String CUT = "\u0001";

    private static final CSVFormat CSV = CSVFormat.RFC4180
            .builder()
            .setDelimiter(CUT)
            .setIgnoreSurroundingSpaces(true)
            .get();

    /** Anki names its separators, and Quizlet has them typed with a backslash. */
    static String spelled(String given) {
        return NAMES.getOrDefault(given.toLowerCase(Locale.ROOT), given)
                .replaceAll("\\R|\\\\n", "\n")
                .replace("\\t", "\t");
    }

    static Separator of(String sign) {
        return KNOWN.stream()
                .filter(known -> known.sign.equals(sign))
                .findFirst()
                .orElseGet(() -> sign.isEmpty() ? NONE : of(sign, Pattern.quote(sign), false));
    }

    /** A tab is never part of a word, nor is a gloss in brackets. Any other sign separates only if most rows have it. */
    static Separator sharedBy(List<Row> rows) {
        List<String> texts =
                rows.stream().map(row -> Cell.masked(row.text()).strip()).toList();
        if (texts.stream().anyMatch(text -> text.contains("\t"))) {
            return TAB;
        }
        if (2 * texts.stream().filter(EXPORTED.asPredicate()).count() > rows.size()) {
            return SEMICOLON;
        }
        List<Separator> votes =
                texts.stream().flatMap(text -> firstIn(text).stream()).toList();
        Separator best = Collections.max(KNOWN, comparingInt(known -> Collections.frequency(votes, known)));
        long backers = votes.stream()
                .filter(vote -> vote.equals(best) || (vote.inSentence && best.inSentence))
                .count();
        return 2 * backers > rows.size() ? best : votes.contains(BRACKET) ? BRACKET : NONE;
    }

    /** The one that comes first in a text, with something after it. */
    static Optional<Separator> firstIn(String text) {
        String masked = Cell.masked(text.substring(0, Math.min(text.length(), LONGEST_ENTRY)))
                .strip();
        return KNOWN.stream()
                .filter(known -> known.placeIn(masked) >= 0)
                .min(comparingInt(known -> known.placeIn(masked)));
    }

    /** @param wanted how many cells a sentence is cut into at most */
    List<String> cells(String row, int wanted) {
        String masked = Cell.masked(row);
        // People mix their signs, so a row without this one may have another.
        Separator own = inSentence && !equals(BRACKET) && placeIn(masked) < 0
                ? firstIn(row).filter(Separator::inSentence).orElse(this)
                : this;
        Matcher found =
                (inSentence || equals(NONE) ? own.usual : Pattern.compile(sign, Pattern.LITERAL)).matcher(masked);
        var cut = new StringBuilder();
        int from = 0;
        for (int cells = 1; cells < (inSentence ? wanted : MAX_COLUMNS) && found.find(); cells++) {
            cut.append(row, from, found.start()).append(CUT);
            from = found.end();
        }
        String rest = row.substring(from);
        cut.append(own.equals(BRACKET) && from > 0 ? rest.replaceFirst("[)\\]][.,;]?$", "") : rest);
        return from > 0 && row.contains("\"") ? unquoted(cut.toString()) : split(cut.toString());
    }

    /** A row whose quotes are not a spreadsheet's, as in {@code "meow" it says}, keeps them. */
    private List<String> unquoted(String cut) {
        try (CSVParser parser = CSVParser.parse(cut, CSV)) {
            List<CSVRecord> records = parser.getRecords();
            return records.size() == 1
                    ? records.getFirst().stream()
                            .map(cell -> cell.replace(CUT, sign))
                            .toList()
                    : split(cut);
        } catch (IOException | UncheckedIOException _) {
            return split(cut);
        }
    }

    private int placeIn(String masked) {
        Matcher found = usual.matcher(masked);
        return found.find() && found.end() < masked.length() ? found.start() : -1;
    }

    private static List<String> split(String cut) {
        return List.of(cut.split(CUT, -1));
    }

    private static Separator of(String sign, String usual, boolean inSentence) {
        return new Separator(sign, Pattern.compile(usual), inSentence);
    }
}
