package parlour.platform.view;

import com.ibm.icu.text.UnicodeSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Columns for a terminal, each as wide as its widest cell. */
public final class TextTable {

    private static final int FIRST_ACCENT = 0x300;

    private final List<List<String>> rows = new ArrayList<>();

    public TextTable(String... headings) {
        rows.add(List.of(headings));
    }

    public TextTable row(Object... cells) {
        rows.add(Stream.of(cells).map(String::valueOf).toList());
        return this;
    }

    @Override
    public String toString() {
        int[] widths = new int[rows.getFirst().size()];
        for (List<String> row : rows) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], width(row.get(i)));
            }
        }
        var table = new StringBuilder();
        for (List<String> row : rows) {
            var line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                line.append(row.get(i)).append(" ".repeat(widths[i] - width(row.get(i)) + 2));
            }
            table.append(line.toString().stripTrailing()).append('\n');
        }
        return table.toString();
    }

    /** The columns that a terminal gives the text: two for a Chinese character or an emoji, and none for an accent. */
    public static int width(String text) {
        return text.codePoints().map(TextTable::width).sum();
    }

    private static int width(int character) {
        return character < FIRST_ACCENT
                ? 1
                : Widths.NONE.contains(character) ? 0 : Widths.DOUBLE.contains(character) ? 2 : 1;
    }

    /** A class of its own, so that a table of Latin letters never loads it. */
    private static final class Widths {
        /** The vowels and last consonants of Hangul are drawn within the syllable's first letter. */
        static final UnicodeSet NONE = new UnicodeSet("[[:Mn:][:Me:][:Cf:][:hst=V:][:hst=T:]]").freeze();

        static final UnicodeSet DOUBLE =
                new UnicodeSet("[[:East_Asian_Width=Wide:][:East_Asian_Width=Fullwidth:]]").freeze();
    }
}
