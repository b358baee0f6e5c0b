package parlour.words.paste;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.rules.kind.SecretList;

/** Takes the numbers or bullets off a list that has them, and tells its items from the text around them. */
final class Markers {
    /** Word's bullets are private-use characters, or the letters that its symbol fonts draw them with. */
    private static final Pattern BULLET = Pattern.compile(
            "\\s*+(?:[•◦‣⁃·▪▫■□●○◆◇❖➢➤►▸✓✔☐\\uF000-\\uF0FF]\\s*+|[-*+–—>]\\s++|[§Øü]\\t)(?:\\[[ xX]]\\s++)?");

    private static final Pattern NUMBER =
            Pattern.compile("\\s*+[(#]?(\\d{1,5})(?:(?:\\.-|\\.\\)|[.):]| [-–])(?:\\s++|$)|[.)](?=\\p{L}))");
    private static final Pattern BARE_NUMBER = Pattern.compile("\\s*+(\\d{1,5}) ++(?=\\S)");
    private static final Pattern LETTER = Pattern.compile("\\s*+\\(?([a-zA-Z]|[ivxIVX]{2,6}|[a-z]{2})[.)]\\s++");
    private static final Pattern TIGHT_BULLET = Pattern.compile("\\s*+([-*](?=\\p{L})|o(?=\\t))\\t?");
    private static final Pattern INNER_NUMBER = Pattern.compile("(?<=\\s)(?=\\d{1,5}[.)]\\s)");
    private static final Pattern DIGITS = Pattern.compile("\\s*+\\d++");

    private Markers() {}

    static boolean has(String text) {
        return NUMBER.matcher(text).lookingAt() || BULLET.matcher(text).lookingAt();
    }

    static List<Row> strip(List<Row> pasted, ReadingNotes notes) {
        List<Row> rows = oneNumberOnEach(pasted, notes);
        Pattern marker = markerOf(rows);
        if (marker == null) {
            return rows;
        }
        List<Row> items = new ArrayList<>();
        boolean afterItem = false;
        for (Row row : rows) {
            boolean follows = afterItem && !row.afterGap();
            afterItem = true;
            if (starts(marker, row) || DIGITS.matcher(row.text()).matches()) {
                items.add(without(marker, row, notes));
            } else if (follows && continues(items.getLast(), row)) {
                items.add(joined(items.removeLast(), row, notes));
            } else if (has(row.text()) || (follows && !Headings.namesAList(row.text()))) {
                items.add(without(starts(NUMBER, row) ? NUMBER : BULLET, row, notes));
            } else {
                notes.skip(row, "skipped.unnumbered");
                afterItem = false;
            }
        }
        return items;
    }

    /** One line alone that starts as "E. coli" or "7 wonders" does makes no list a numbered one. */
    private static @Nullable Pattern markerOf(List<Row> rows) {
        for (Pattern sure : List.of(NUMBER, BULLET)) {
            List<Row> marked = marked(sure, rows);
            if (marked.size() >= Math.min(2, rows.size()) && 3 * marked.size() >= rows.size()) {
                return sure;
            }
        }
        for (Pattern unsure : List.of(BARE_NUMBER, LETTER, TIGHT_BULLET)) {
            List<Row> marked = marked(unsure, rows);
            if (marked.size() >= 2 && 2 * marked.size() > rows.size() && countsUp(unsure, marked)) {
                return unsure;
            }
        }
        return null;
    }

    private static boolean countsUp(Pattern marker, List<Row> marked) {
        String start = label(marker, marked.get(0)) + " " + label(marker, marked.get(1));
        return Set.of("1 2", "01 02", "a b", "i ii", "- -", "* *", "o o").contains(start.toLowerCase(Locale.ROOT));
    }

    /** A list in two columns, or run together, has several numbers on a line. They must leave no gap. */
    private static List<Row> oneNumberOnEach(List<Row> rows, ReadingNotes notes) {
        List<Row> before = new ArrayList<>();
        List<Row> parts = new ArrayList<>();
        for (Row row : rows) {
            if (starts(NUMBER, row)) {
                INNER_NUMBER
                        .splitAsStream(row.text().strip())
                        .limit(SecretList.MAX_ENTRIES + 1)
                        .forEach(part -> parts.add(row.with(part.strip())));
            } else {
                before.add(row);
            }
        }
        if (before.size() + parts.size() == rows.size() || !parts.stream().allMatch(part -> starts(NUMBER, part))) {
            return rows;
        }
        parts.sort(Comparator.comparingInt(Markers::number));
        if (IntStream.range(0, parts.size()).anyMatch(i -> number(parts.get(i)) != number(parts.getFirst()) + i)) {
            return rows;
        }
        parts.forEach(part -> notes.note(part, "change.ordered"));
        before.addAll(parts);
        return before;
    }

    /** A clue may stand under its word, indented or with a bullet, and a PDF wraps a long one. */
    private static boolean continues(Row item, Row row) {
        boolean wraps = hasCells(item.text())
                && !hasCells(row.text())
                && Character.isLowerCase(row.text().codePointAt(0));
        boolean isUnder = indent(row) > indent(item) + 1
                || (starts(BULLET, row) && NUMBER.matcher(item.pasted()).lookingAt());
        return (wraps || isUnder) && item.text().length() < 1000;
    }

    private static Row joined(Row item, Row row, ReadingNotes notes) {
        Stream.of(item, row).forEach(part -> notes.note(part, "change.clue-below"));
        String rest = without(BULLET, row, notes).text().strip();
        return item.with(item.text() + (hasCells(item.text()) ? " " : "\t") + rest);
    }

    private static Row without(Pattern marker, Row row, ReadingNotes notes) {
        Matcher found = marker.matcher(row.text());
        return found.lookingAt() ? notes.change(row, row.text().substring(found.end()), "change.numbers") : row;
    }

    private static boolean hasCells(String text) {
        return Separator.firstIn(text).isPresent();
    }

    private static int indent(Row row) {
        String pasted = row.pasted().replace("\t", "    ");
        return pasted.length() - pasted.stripLeading().length();
    }

    private static int number(Row row) {
        return Integer.parseInt(label(NUMBER, row));
    }

    private static String label(Pattern marker, Row row) {
        return marker.matcher(row.text()).results().findFirst().orElseThrow().group(1);
    }

    private static List<Row> marked(Pattern marker, List<Row> rows) {
        return rows.stream().filter(row -> starts(marker, row)).toList();
    }

    private static boolean starts(Pattern marker, Row row) {
        return marker.matcher(row.text()).lookingAt();
    }
}
