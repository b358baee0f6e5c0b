package parlour.platform.problem;

import java.util.regex.Pattern;

/** A caller's own text, made safe to show in a message: short, on one line, with nothing that a terminal obeys. */
public final class Quote {

    private static final int MAX_CODE_POINTS = 40;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

    private Quote() {}

    public static String of(String text) {
        String start = text.codePointCount(0, text.length()) > MAX_CODE_POINTS
                ? text.substring(0, text.offsetByCodePoints(0, MAX_CODE_POINTS)) + "..."
                : text;
        return "'" + UNPRINTABLE.matcher(start).replaceAll("?") + "'";
    }
}
