package parlour.words.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.springframework.util.StringUtils;
import parlour.platform.view.Lines;

/**
 * A line that is not blank, on its way to becoming an entry.
 *
 * @param text what is left of it so far
 * @param afterGap whether a blank line comes before it
 * @param single whether it is known to be one entry, whatever commas it has
 */
record Line(int number, String pasted, String text, boolean afterGap, boolean single) {
    /** A spreadsheet's empty row is its delimiters alone. */
    private static final Pattern BLANK = Pattern.compile("[\\s,;\"]*+");

    private static final Pattern OPEN_CELL = Pattern.compile("(?:^|[\\t,;])\"[^\"]*+(?:\"\"[^\"]*+){0,50}+$");
    private static final Pattern END_OF_CELL = Pattern.compile("[^\"]*+(?:\"\"[^\"]*+){0,50}+\"(?:[\\t,;]|$)");
    private static final int MAX_LINES_IN_CELL = 5;

    static List<Line> allOf(Lines text, ReadingNotes notes) {
        List<String> all = text.entries();
        List<Line> lines = new ArrayList<>();
        int first = 0;
        while (first < all.size()) {
            int last = lastOfRow(all, first);
            String row = String.join(" ", all.subList(first, last + 1));
            if (!BLANK.matcher(row).matches()) {
                boolean afterGap =
                        first > 0 && BLANK.matcher(all.get(first - 1)).matches();
                lines.add(new Line(first + 1, row, row.stripTrailing(), afterGap, false));
                if (last > first) {
                    IntStream.rangeClosed(first + 1, last + 1)
                            .forEach(number -> notes.note(number, "A cell of several lines was joined into one."));
                }
            }
            first = last + 1;
        }
        return lines;
    }

    /** A spreadsheet puts quotes around a cell that has line ends in it. */
    private static int lastOfRow(List<String> all, int first) {
        String start = all.get(first);
        if (StringUtils.countOccurrencesOf(start, "\"") % 2 == 0
                || !OPEN_CELL.matcher(start).find()) {
            return first;
        }
        return IntStream.range(first + 1, Math.min(all.size(), first + MAX_LINES_IN_CELL))
                .filter(i -> all.get(i).contains("\""))
                .limit(1)
                .filter(i -> END_OF_CELL.matcher(all.get(i)).lookingAt())
                .findFirst()
                .orElse(first);
    }

    Line with(String newText) {
        return new Line(number, pasted, newText, afterGap, single);
    }

    Line asSingle() {
        return new Line(number, pasted, text, afterGap, true);
    }
}
