package parlour.web.input;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Text as people type and paste it, made into the text that they meant. */
final class TypedText {

    /** Checked first, because normalising a long run of accents takes quadratic time. */
    static final int MAX_LENGTH = 1000;

    /** Line ends, spaces of every width, direction marks and the byte order mark. */
    private static final Pattern PADDING = Pattern.compile("[\\t\\n\\r\\p{Zs}\\u200B\\u200E\\u200F\\uFEFF]");

    /** Controls, line and direction breaks, half characters, and the mark that a decoder leaves for bad bytes. */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028-\\u202E\\u2066-\\u2069\\uFFFD-\\uFFFF]");

    private TypedText() {}

    /** @throws IllegalArgumentException with what is wrong, as the end of a sentence about the text */
    static String clean(String typed) {
        if (typed.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("is longer than " + MAX_LENGTH + " characters.");
        }
        int start = 0;
        int end = typed.length();
        while (start < end && isPadding(typed, start)) {
            start++;
        }
        while (start < end && isPadding(typed, end - 1)) {
            end--;
        }
        String text = typed.substring(start, end);
        if (text.contains("\t")) {
            throw new IllegalArgumentException("has a tab, a control character. Copy one column only.");
        }
        if (FORBIDDEN.matcher(text).find()) {
            throw new IllegalArgumentException("has a control character or broken Unicode. Send plain UTF-8 text.");
        }
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private static boolean isPadding(String text, int index) {
        return PADDING.matcher(text).region(index, index + 1).matches();
    }
}
