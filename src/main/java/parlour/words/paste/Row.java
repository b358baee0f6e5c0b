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

    static List<Row> cut(List<Row> whole, String separator) {
        Pattern sign = Pattern.compile(separator, Pattern.LITERAL);
        List<Row> rows = new ArrayList<>();
        int count = 0;
        for (Row row : whole) {
            boolean gap = false;
            int number = row.line;
            for (String piece : Cell.split(row.text, sign, MAX_ROWS + 1)) {
                if (++count > MAX_ROWS) {
                    SecretList.checkSize("list", count);
                }
                boolean blank = BLANK.matcher(piece).matches();
                if (!blank) {
                    String rest = StringUtils.trimLeadingCharacter(piece, '\n');
                    rows.add(new Row(number + piece.length() - rest.length(), rest, rest.stripTrailing(), gap));
                }
                gap = blank;
                number += StringUtils.countOccurrencesOf(piece + separator, "\n");
            }
        }
        return rows;
    }

    boolean hasClue() {
        return !Separator.firstIn(text).equals(Separator.NONE);
    }

    Row with(String newText) {
        return new Row(line, pasted, newText, afterGap);
    }
}
