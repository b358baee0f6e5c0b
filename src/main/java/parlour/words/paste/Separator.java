package parlour.words.paste;

import static java.util.Comparator.comparingInt;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What stands between a row's cells.
 *
 * @param usual how it looks where it separates
 * @param typed whether people type it after a word, so that a second one is part of the clue
 */
record Separator(String sign, Pattern usual, boolean typed) {
    static final Separator NONE = of("", "(?!)", true);
    static final Separator COMMA = of(",", ",(?=[^\\s,])", false);
    static final int LONGEST_ENTRY = 1000;

    private static final Separator TAB = of("\t", "\t", false);
    private static final Separator SEMICOLON = of(";", ";(?= ?[^\\s;])", false);

    /** Square ones around a single word hold its sound. */
    private static final Separator BRACKET = of(
            "(", " (?=(?:\\((?!" + Cell.GRAMMAR + "\\))|\\[[^\\[\\] ]++ )" + Cell.BRACKETED + "[)\\]][.,;]?$)", true);

    private static final String MARK =
            "\\(" + Cell.GRAMMAR + "\\)|(?=\\p{Ll}++\\.)" + Cell.GRAMMAR + "|" + Cell.PHONETICS;
    private static final List<Separator> KNOWN = List.of(
            TAB,
            of("|", "\\|", false),
            SEMICOLON,
            COMMA,
            of("=", "(?<=\\S) *+=++>?", true),
            of(":", "(?<=\\S) *+(?:(?<=\\D):++(?!//)|:(?= ))", true),
            of(" - ", "(?<=\\S) *+(?:-{1,3}+(?= )|–(?= )|—|--)", true),
            of("→", "(?<=\\S) *+(?:-{1,3}+>|>{2,}+|→|(?<= )[>/~](?= ))", true),
            of("...", "(?<=[^\\s.…]) *+(?:[.…] ?){3,}+", true),
            of("   ", "(?<=\\S) {3,}+", true),
            of("(n.)", "(?<=[^\\s,]) (?:(?:" + MARK + ") ?){1,3}+(?<= )(?=\\p{L})", true),
            of("\n", "\n", true),
            BRACKET);
    private static final Pattern ANY = Pattern.compile(
            KNOWN.stream().map(known -> "(" + known.usual + ")").collect(joining("|", "(?![a-z])(?:", ")")));

    /** People put a space after a semicolon, and programs do not. */
    private static final Pattern EXPORTED = Pattern.compile("\\S;\\S");

    /** A clue, where "Alien: Covenant" is a name. */
    private static final Pattern GLOSSED = Pattern.compile("(?:: | [-–] )\\P{Lu}| [=(\\[]");

    private static final Pattern HYPHENATED = Pattern.compile("^\\S[^-]*+(?<=\\p{L})-\\p{L}");
    private static final Pattern PHRASES = Pattern.compile("^[^- ]++ [^-]++-\\S++ |^[^-]++-\\S++ \\S++ ");

    static Separator of(String sign) {
        return KNOWN.stream()
                .filter(known -> known.sign.equals(sign))
                .findFirst()
                .orElseGet(() -> sign.isEmpty() ? NONE : of(sign, Pattern.quote(sign), sign.equals("-")));
    }

    /** A tab or a clue shows the separator in one row. Any other sign separates only if most rows have it. */
    static Separator sharedBy(List<Row> rows) {
        List<String> texts = rows.stream().map(row -> start(row.text())).toList();
        if (texts.stream().anyMatch(text -> text.contains("\t"))) {
            return TAB;
        }
        if (2 * texts.stream().filter(EXPORTED.asPredicate()).count() > rows.size()) {
            return SEMICOLON;
        }
        List<Separator> votes =
                texts.stream().map(Separator::firstIn).filter(not(NONE::equals)).toList();
        Separator best = Collections.max(KNOWN, comparingInt(known -> Collections.frequency(votes, known)));
        long backers = votes.stream()
                .filter(vote -> vote.equals(best) || (vote.typed && best.typed))
                .count();
        if (2 * backers > rows.size()) {
            return best;
        }
        return texts.stream()
                .filter(GLOSSED.asPredicate())
                .map(Separator::firstIn)
                .filter(sign -> sign.typed && !sign.equals(NONE))
                .findFirst()
                .orElseGet(() -> areHyphenated(rows) ? of("-") : NONE);
    }

    /** The one that comes first in a text with something after it, or {@link #NONE}. */
    static Separator firstIn(String text) {
        String start = start(text);
        Matcher found = ANY.matcher(start);
        if (!found.find() || found.end() == start.length()) {
            return NONE;
        }
        return KNOWN.get(IntStream.range(0, KNOWN.size())
                .filter(i -> found.start(i + 1) >= 0)
                .min()
                .orElseThrow());
    }

    boolean isIn(String text) {
        String start = start(text);
        Matcher found = usual.matcher(start);
        return found.find() && found.end() < start.length();
    }

    long countIn(List<Row> rows) {
        return rows.stream().filter(row -> isIn(row.text())).count();
    }

    /** Where a row has a comma or a semicolon with no space after it, one with a space is part of a cell. */
    List<String> cells(String row, int most) {
        Pattern cut = usual;
        if (equals(COMMA) || equals(SEMICOLON)) {
            boolean exported =
                    Pattern.compile(sign + "[^\\s\\d,;]").matcher(start(row)).find();
            cut = Pattern.compile(exported ? sign + "(?! )" : sign);
        } else if (typed && !equals(NONE) && !equals(BRACKET) && !isIn(row) && firstIn(row).typed) {
            // People mix their signs, so a row without this one may have another.
            cut = firstIn(row).usual;
        }
        return Cell.split(row, cut, most).stream().map(Cell::unquoted).toList();
    }

    /** "well-known" is one word, so hyphens separate only phrases, or entries that a program has run together. */
    private static boolean areHyphenated(List<Row> rows) {
        List<String> texts = rows.stream().map(Row::text).toList();
        return rows.size() > 1
                && texts.stream().allMatch(HYPHENATED.asPredicate())
                && (rows.getFirst().line() == rows.getLast().line()
                        || texts.stream().anyMatch(PHRASES.asPredicate()));
    }

    /** As much of a text as one entry can take. */
    static String start(String text) {
        return Cell.masked(text.substring(0, Math.min(text.length(), LONGEST_ENTRY)))
                .strip();
    }

    private static Separator of(String sign, String usual, boolean typed) {
        return new Separator(sign, Pattern.compile(usual), typed);
    }
}
