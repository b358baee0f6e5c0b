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
    private static final String WHAT = "Numbers and bullets were removed.";

    /** Word's bullets are private-use characters, or the letters that its symbol fonts draw them with. */
    private static final Pattern BULLET = Pattern.compile(
            "\\s*+(?:[•◦‣⁃·▪▫■□●○◆◇❖➢➤►▸✓✔☐\\uF000-\\uF0FF]\\s*+|[-*+–—>]\\s++|[§Øü]\\t)(?:\\[[ xX]]\\s++)?");

    private static final Pattern NUMBER =
            Pattern.compile("\\s*+[(#]?(\\d{1,5})(?:(?:\\.-|\\.\\)|[.):]| [-–])(?:\\s++|$)|[.)](?=\\p{L}))");
    private static final Pattern BARE_NUMBER = Pattern.compile("\\s*+(\\d{1,5})\\s++(?=\\S)");
    private static final Pattern LETTER = Pattern.compile("\\s*+\\(?([a-zA-Z]|[ivxIVX]{2,6}|[a-z]{2})[.)]\\s++");
    private static final Pattern TIGHT_BULLET = Pattern.compile("\\s*+(?:[-*](?=\\p{L})|o\\t)");
    private static final Pattern INNER_NUMBER = Pattern.compile("(?<=\\s)(?=\\d{1,5}[.)]\\s)");
    private static final Pattern DIGITS = Pattern.compile("\\s*+\\d++");

    private Markers() {}

    static boolean has(Line line) {
        return starts(NUMBER, line) || starts(BULLET, line);
    }

    static List<Line> strip(List<Line> pasted, ReadingNotes notes) {
        List<Line> lines = oneNumberOnEach(pasted, notes);
        Pattern marker = markerOf(lines);
        if (marker == null) {
            return lines;
        }
        List<Line> items = new ArrayList<>();
        boolean afterItem = false;
        for (Line line : lines) {
            boolean follows = afterItem && !line.afterGap();
            afterItem = true;
            if (starts(marker, line) || DIGITS.matcher(line.text()).matches()) {
                items.add(without(marker, line, notes));
            } else if (follows && continues(items.getLast(), line)) {
                items.add(joined(items.removeLast(), line, notes));
            } else if (has(line) || (follows && !Headings.namesAList(line.text()))) {
                items.add(without(starts(NUMBER, line) ? NUMBER : BULLET, line, notes));
            } else {
                notes.skip(line, "skipped.unnumbered");
                afterItem = false;
            }
        }
        return items;
    }

    /** One line alone that starts as "E. coli" or "7 wonders" does makes no list a numbered one. */
    private static @Nullable Pattern markerOf(List<Line> lines) {
        for (Pattern sure : List.of(NUMBER, BULLET)) {
            List<Line> marked = marked(sure, lines);
            if (marked.size() >= Math.min(2, lines.size()) && 3 * marked.size() >= lines.size()) {
                return sure;
            }
        }
        for (Pattern unsure : List.of(BARE_NUMBER, LETTER, TIGHT_BULLET)) {
            List<Line> marked = marked(unsure, lines);
            if (marked.size() >= 2 && 2 * marked.size() > lines.size() && countsUp(unsure, marked)) {
                return unsure;
            }
        }
        return null;
    }

    private static boolean countsUp(Pattern marker, List<Line> marked) {
        if (marker.equals(TIGHT_BULLET)) {
            return true;
        }
        String start = label(marker, marked.get(0)) + " " + label(marker, marked.get(1));
        return Set.of("1 2", "01 02", "a b", "i ii").contains(start.toLowerCase(Locale.ROOT));
    }

    /** A list in two columns, or run together, has several numbers on a line. They must leave no gap. */
    private static List<Line> oneNumberOnEach(List<Line> lines, ReadingNotes notes) {
        List<Line> before = new ArrayList<>();
        List<Line> parts = new ArrayList<>();
        for (Line line : lines) {
            if (starts(NUMBER, line)) {
                INNER_NUMBER
                        .splitAsStream(line.text().strip())
                        .limit(SecretList.MAX_ENTRIES + 1)
                        .forEach(part -> parts.add(line.with(part.strip())));
            } else {
                before.add(line);
            }
        }
        if (before.size() + parts.size() == lines.size() || !parts.stream().allMatch(part -> starts(NUMBER, part))) {
            return lines;
        }
        parts.sort(Comparator.comparingInt(Markers::number));
        if (IntStream.range(0, parts.size()).anyMatch(i -> number(parts.get(i)) != number(parts.getFirst()) + i)) {
            return lines;
        }
        parts.forEach(part -> notes.note(part, "Numbered items that shared a line were put in order."));
        before.addAll(parts);
        return before;
    }

    /** A clue may stand under its word, indented or with a bullet, and a PDF wraps a long one. */
    private static boolean continues(Line item, Line line) {
        boolean wraps = Columns.isRow(item.text())
                && !Columns.isRow(line.text())
                && Character.isLowerCase(line.text().codePointAt(0));
        boolean isUnder = indent(line) > indent(item) + 1
                || (starts(BULLET, line) && NUMBER.matcher(item.pasted()).lookingAt());
        return (wraps || isUnder) && item.text().length() < 1000;
    }

    private static Line joined(Line item, Line line, ReadingNotes notes) {
        Stream.of(item, line).forEach(part -> notes.note(part, "A line was read as the clue to the word above it."));
        String rest = without(BULLET, line, notes).text().strip();
        return item.with(item.text() + (Columns.isRow(item.text()) ? " " : "\t") + rest);
    }

    private static Line without(Pattern marker, Line line, ReadingNotes notes) {
        Matcher found = marker.matcher(line.text());
        return (found.lookingAt() ? notes.change(line, line.text().substring(found.end()), WHAT) : line).asSingle();
    }

    private static int indent(Line line) {
        String pasted = line.pasted().replace("\t", "    ");
        return pasted.length() - pasted.stripLeading().length();
    }

    private static int number(Line line) {
        return Integer.parseInt(label(NUMBER, line));
    }

    private static String label(Pattern marker, Line line) {
        return marker.matcher(line.text()).results().findFirst().orElseThrow().group(1);
    }

    private static List<Line> marked(Pattern marker, List<Line> lines) {
        return lines.stream().filter(line -> starts(marker, line)).toList();
    }

    private static boolean starts(Pattern marker, Line line) {
        return marker.matcher(line.text()).lookingAt();
    }
}
