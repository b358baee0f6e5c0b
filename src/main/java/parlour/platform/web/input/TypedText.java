package parlour.platform.web.input;

import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.text.UnicodeSet.SpanCondition;
import java.text.Normalizer;
import parlour.platform.text.Sentence;

/** Text as people type and paste it, made into the text that they meant. */
final class TypedText {

    /** Checked first, because normalising a long run of accents takes quadratic time. */
    static final int MAX_LENGTH = 1000;

    /** Line ends, spaces of every width, direction marks and the byte order mark. */
    private static final UnicodeSet PADDING = new UnicodeSet("[\\t\\n\\r\\p{Zs}\\u200B\\u200E\\u200F\\uFEFF]").freeze();

    /** Controls, line and direction breaks, half characters, and the mark that a decoder leaves for bad bytes. */
    private static final UnicodeSet FORBIDDEN =
            new UnicodeSet("[\\p{Cc}\\p{Cs}\\u2028-\\u202E\\u2066-\\u2069\\uFFFD-\\uFFFF]").freeze();

    private TypedText() {}

    /** @throws BadValue if it is no text that anyone meant */
    static String clean(String typed) {
        if (typed.length() > MAX_LENGTH) {
            throw new BadValue(Sentence.of("value.too-long").with("max", MAX_LENGTH));
        }
        int start = PADDING.span(typed, SpanCondition.SIMPLE);
        String text = typed.substring(start, Math.max(start, PADDING.spanBack(typed, SpanCondition.SIMPLE)));
        if (text.contains("\t")) {
            throw new BadValue(Sentence.of("value.has-tab"));
        }
        if (FORBIDDEN.containsSome(text)) {
            throw new BadValue(Sentence.of("value.has-control"));
        }
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
}
