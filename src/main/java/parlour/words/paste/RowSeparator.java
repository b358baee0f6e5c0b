package parlour.words.paste;

import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** Finds what stands between entries where a line end does not: a blank line, or a sign as in "cat, dog, fox". */
final class RowSeparator {
    private static final List<String> SIGNS = List.of(";", ",", "、", "，", "،", "•", "|", "\t");
    private static final Pattern FEW_WORDS = Pattern.compile(" *+[^\\s,;]++(?: ++[^\\s,;]++){0,2}");
    private static final Pattern LAST = Pattern.compile("^ *+and |\\.$");

    /** Quizlet takes any sign that its user chooses. */
    private static final Pattern CHOSEN = Pattern.compile("[\\p{S}#*@%&/\\\\;_]{1,5}");

    private RowSeparator() {}

    /** A blank line, if each paragraph is one entry and some take two lines for it. */
    static String betweenLines(List<Row> whole) {
        List<Row> paragraphs = Row.cut(whole, "\n\n");
        if (paragraphs.size() < 3
                || !paragraphs.stream().allMatch(row -> row.text().lines().count() < 3 && row.hasClue())) {
            return "\n";
        }
        List<Row> below = Row.cut(whole, "\n").stream()
                .skip(1)
                .filter(row -> !row.afterGap())
                .toList();
        boolean areClues = !below.isEmpty() && !Markers.has(below.getFirst().text());
        return areClues && Separator.sharedBy(below).equals(Separator.NONE) ? "\n\n" : "\n";
    }

    static String withinLines(List<Row> rows, @Nullable Separator columns) {
        if (rows.isEmpty() || rows.stream().anyMatch(row -> Markers.has(row.pasted()))) {
            return "\n";
        }
        // Only its start, as it is cut once for each sign.
        List<Row> first =
                List.of(rows.getFirst().with(Separator.start(rows.getFirst().text())));
        Stream<String> chosen =
                CHOSEN.matcher(first.getFirst().text()).results().map(MatchResult::group);
        // Quizlet ends its last entry too with the sign, and a clue of its may have several lines.
        return Stream.concat(chosen.limit(5), SIGNS.stream())
                .filter(sign -> columns == null || !sign.equals(columns.sign()))
                .filter(sign -> areWords(rows, sign)
                        || ((rows.size() == 1 || rows.getLast().text().endsWith(sign))
                                && pairs(Row.cut(first, sign), columns) > 1))
                .max(comparingLong(sign -> pairs(Row.cut(first, sign), columns)))
                .orElse("\n");
    }

    /** Where entries have clues, a piece without one is the rest of the clue before it. */
    static List<Row> split(List<Row> rows, String sign, @Nullable Separator given, ReadingNotes notes) {
        rows.forEach(row -> notes.note(row, "change.split"));
        List<Row> pieces = Row.cut(rows, sign);
        boolean haveClues = pairs(pieces, given) > 1;
        Separator columns = haveClues ? columnsOf(pieces, given) : Separator.NONE;
        List<Row> entries = new ArrayList<>();
        for (Row piece : pieces) {
            if (!haveClues && piece.equals(pieces.getLast())) {
                entries.add(piece.with(LAST.matcher(piece.text()).replaceAll("")));
            } else if (!haveClues
                    || columns.isIn(piece.text())
                    || entries.getLast().text().length() > Separator.LONGEST_ENTRY) {
                entries.add(piece);
            } else {
                Row above = entries.removeLast();
                entries.add(above.with(above.text() + (above.line() == piece.line() ? sign : " ") + piece.text()));
            }
        }
        return entries;
    }

    /** How many are a word and a clue, if the first is. */
    private static long pairs(List<Row> pieces, @Nullable Separator given) {
        Separator columns = pieces.size() < 2 ? Separator.NONE : columnsOf(pieces, given);
        return columns.countIn(pieces.stream().limit(1).toList()) == 0 ? 0 : columns.countIn(pieces);
    }

    private static Separator columnsOf(List<Row> pieces, @Nullable Separator given) {
        return given != null
                ? given
                : Separator.sharedBy(pieces.subList(0, pieces.getFirst().hasClue() ? 1 : 2));
    }

    /** Among other lines "salt, pepper" is one entry, and two cells of a spreadsheet are a word and its clue. */
    private static boolean areWords(List<Row> rows, String sign) {
        String first = rows.getFirst().text();
        if (!SIGNS.contains(sign)
                || StringUtils.countOccurrencesOf(first, sign) < (rows.size() > 1 || sign.equals("\t") ? 2 : 1)) {
            return false;
        }
        List<Row> pieces = Row.cut(rows, sign);
        List<String> texts = pieces.stream().map(Row::text).toList();
        return pieces.size() > Math.max(1, 3 * (rows.size() - 1))
                && texts.stream().allMatch(FEW_WORDS.asMatchPredicate())
                && (rows.size() > 1 ? rows : pieces).stream().noneMatch(Row::hasClue)
                && (texts.size() > 4
                        || Headings.ofHeader(texts).orElse(List.of()).size() < 2);
    }
}
