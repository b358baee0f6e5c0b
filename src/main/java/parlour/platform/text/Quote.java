package parlour.platform.text;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.regex.Pattern;

/**
 * A caller's own text, made safe to show in a sentence: short, on one line, with nothing that a terminal obeys. It gets
 * the quotation marks of the reader's language.
 */
public record Quote(@JsonValue String text) {
    private static final int MAX_CODE_POINTS = 40;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

    public static Quote of(String text) {
        String start = text.codePointCount(0, text.length()) > MAX_CODE_POINTS
                ? text.substring(0, text.offsetByCodePoints(0, MAX_CODE_POINTS)) + "..."
                : text;
        return new Quote(UNPRINTABLE.matcher(start).replaceAll("?"));
    }
}
