package parlour.words.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.springframework.util.StringUtils;
import parlour.rules.kind.SecretList;

/**
 * A part of the text that is not blank, on its way to becoming an entry.
 *
 * @param line where it begins, counted from 1
 * @param text what is left of it so far
 * @param afterGap whether a blank row comes before it
 */
record Row(int line, String pasted, String text, boolean afterGap) {
    /** A spreadsheet's empty row is its delimiters alone. */
    private static final Pattern BLANK = Pattern.compile("[\\s,;\"]*+");

    /** Leaves room for headings and clues on rows of their own. */
    private static final int MAX_ROWS = 5 * SecretList.MAX_ENTRIES;

    static Row of(int line, String pasted, boolean afterGap) {
        return new Row(line, pasted, pasted.stripTrailing(), afterGap);
    }

    List<Row> cut(String separator) {
        String masked = Cell.masked(text);
        List<Row> rows = new ArrayList<>();
        boolean gap = false;
        for (int start = 0, number = line; start < text.length(); ) {
            int found = masked.indexOf(separator, start);
            int end = found < 0 ? text.length() : found;
            String piece = text.substring(start, end);
            boolean blank = BLANK.matcher(piece).matches();
            if (!blank) {
                String rest = StringUtils.trimLeadingCharacter(piece, '\n');
                rows.add(of(number + piece.length() - rest.length(), rest, gap));
            }
            checkCount(rows);
            gap = blank;
            number += StringUtils.countOccurrencesOf(piece + separator, "\n");
            start = end + separator.length();
        }
        return rows;
    }

    static void checkCount(List<Row> rows) {
        if (rows.size() > MAX_ROWS) {
            SecretList.checkSize("list", rows.size());
        }
    }

    Row with(String newText) {
        return new Row(line, pasted, newText, afterGap);
    }
}
