package parlour.words.paste;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.rules.kind.SecretList;

/** Takes the numbers or bullets off a list that has them, and tells its items from the text around them. */
final class Markers {
    /** Word's bullets are private-use characters, or the letters that its symbol fonts draw them with. */
    private static final Pattern BULLET = Pattern.compile(
            "\\s*+(?:[•◦‣⁃·▪▫■□●○◆◇❖➢➤►▸✓✔☐\\uF000-\\uF0FF]\\s*+|[-*+–—>]\\s++|[§Øü]\\t)(?:\\[[ xX]]\\s++)?");

    private static final Pattern NUMBER =
            Pattern.compile("\\s*+[(#]?(\\d{1,5})(?:(?:\\.-|\\.\\)|[.):]| [-–])(?:\\s++|$)|[.)](?=\\p{L}))");

    /** A bare number, a letter or a bullet with no space. An entry can start so too, as "7 wonders" and "E. coli" do. */
    private static final Pattern UNSURE = Pattern.compile(
            "\\s*+(?:\\d{1,5} ++(?=\\S)|\\(?(?:[a-zA-Z]|[ivxIVX]{2,6}|[a-z]{2})[.)]\\s++|[-*](?=\\p{L})|o\\t)");

    private static final Pattern FIRST_UNSURE = Pattern.compile("(?i)\\s*+(?:0?1 |\\(?[ai][.)]|[-*]|o\\t)");
    private static final Pattern INNER_NUMBER = Pattern.compile("(?<=\\s)(?=\\d{1,5}[.)]\\s)");
    private static final Pattern DIGITS = Pattern.compile("\\s*+\\d++");
    private static final Pattern PROSE = Pattern.compile("\\S++ \\S++ .++|.*\\.");

    private Markers() {}

    static boolean has(String text) {
        return NUMBER.matcher(text).lookingAt() || BULLET.matcher(text).lookingAt();
    }

    static List<Row> strip(List<Row> pasted, ReadingNotes notes) {
        List<Row> rows = oneNumberOnEach(pasted, notes);
        Pattern marker = Stream.of(NUMBER, BULLET, UNSURE)
                .filter(one -> marks(one, rows))
                .findFirst()
                .orElse(null);
        List<Row> items = new ArrayList<>();
        boolean afterItem = false;
        for (Row row : rows) {
            boolean follows = afterItem && !row.afterGap();
            afterItem = true;
            if (marker != null
                    && (starts(marker, row) || DIGITS.matcher(row.text()).matches())) {
                items.add(without(marker, row, notes));
            } else if (follows && continues(items.getLast(), row, marker != null)) {
                Row item = items.removeLast();
                Stream.of(item, row).forEach(part -> notes.note(part, "change.clue-below"));
                items.add(item.with(item.text()
                        + (item.hasClue() ? " " : "\t")
                        + without(BULLET, row, notes).text().strip()));
            } else if (marker == null) {
                items.add(row);
            } else if (has(row.text()) || (follows && !Headings.namesAList(row.text()))) {
                items.add(without(starts(NUMBER, row) ? NUMBER : BULLET, row, notes));
            } else {
                notes.skip(row, "skipped.unnumbered");
                afterItem = false;
            }
        }
        return items;
    }

    private static boolean marks(Pattern marker, List<Row> rows) {
        List<Row> marked = rows.stream().filter(row -> starts(marker, row)).toList();
        return marker.equals(UNSURE)
                ? marked.size() > Math.max(1, rows.size() / 2) && starts(FIRST_UNSURE, marked.getFirst())
                : marked.size() >= Math.min(2, rows.size()) && 3 * marked.size() >= rows.size();
    }

    /** A list in two columns, or run together, has several numbers on a line. They must leave no gap. */
    private static List<Row> oneNumberOnEach(List<Row> rows, ReadingNotes notes) {
        List<Row> others = rows.stream().filter(row -> !starts(NUMBER, row)).toList();
        List<Row> parts = rows.stream()
                .filter(row -> starts(NUMBER, row))
                .flatMap(row -> INNER_NUMBER.splitAsStream(row.text().strip()).map(part -> row.with(part.strip())))
                .limit(SecretList.MAX_ENTRIES + 1)
                .sorted(Comparator.comparingInt(Markers::number))
                .toList();
        if (others.size() + parts.size() <= rows.size()
                || IntStream.range(0, parts.size())
                        .anyMatch(i -> number(parts.get(i)) != number(parts.getFirst()) + i)) {
            return rows;
        }
        parts.forEach(part -> notes.note(part, "change.split"));
        return Stream.concat(others.stream(), parts.stream()).toList();
    }

    /** A PDF wraps a long clue, and in a marked list a clue may stand under its word, indented or with a bullet. */
    private static boolean continues(Row item, Row row, boolean marked) {
        boolean wraps = Character.isLowerCase(row.text().codePointAt(0))
                && !row.hasClue()
                && item.hasClue()
                && (marked
                        || (PROSE.matcher(row.text()).matches()
                                && Separator.firstIn(item.text()).typed()));
        boolean isUnder = indent(row) > indent(item) + 1
                || (starts(BULLET, row) && NUMBER.matcher(item.pasted()).lookingAt());
        return (wraps || (marked && isUnder)) && item.text().length() < Separator.LONGEST_ENTRY;
    }

    private static Row without(Pattern marker, Row row, ReadingNotes notes) {
        Matcher found = marker.matcher(row.text());
        return found.lookingAt()
                ? row.with(notes.clean(row, row.text(), text -> text.substring(found.end()), "change.numbers"))
                : row;
    }

    private static int indent(Row row) {
        String pasted = row.pasted().replace("\t", "    ");
        return pasted.length() - pasted.stripLeading().length();
    }

    private static int number(Row row) {
        Matcher found = NUMBER.matcher(row.text());
        return found.lookingAt() ? Integer.parseInt(found.group(1)) : -1;
    }

    private static boolean starts(Pattern marker, Row row) {
        return marker.matcher(row.text()).lookingAt();
    }
}
