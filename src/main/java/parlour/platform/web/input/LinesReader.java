package parlour.platform.web.input;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import parlour.platform.text.Sentence;
import parlour.platform.view.Lines;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Cuts a pasted list into lines, and cleans each piece of a line as any text is. */
final class LinesReader extends ValueDeserializer<Lines> {
    /** Enough for the longest list with blank lines between its entries. */
    private static final int MAX_LINES = 50_000;

    /** Word's line break within a paragraph and a PDF's page break are line ends too. */
    private static final Pattern LINE_END = Pattern.compile("\\R");

    private static final Pattern SPACE = Pattern.compile("\\p{Zs}");

    /** One line may hold a whole list, and so be longer than any text that is cleaned at once. */
    private static final Pattern PIECE = Pattern.compile("[^\\t ,;]+");

    @Override
    public Lines deserialize(JsonParser parser, DeserializationContext context) {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            throw new BadValue(Sentence.of("value.not-lines"));
        }
        // A file in another encoding arrives with the decoder's mark, or from UTF-16 with NULs.
        if (StringUtils.containsAny(parser.getString(), '\uFFFD', '\0')) {
            throw new BadValue(Sentence.of("value.not-utf8"));
        }
        List<String> entries = new ArrayList<>();
        try {
            LINE_END.splitAsStream(parser.getString()).limit(MAX_LINES + 1).forEach(line -> entries.add(clean(line)));
        } catch (BadValue e) {
            throw new BadValue(e.fault().with("line", entries.size() + 1));
        }
        if (entries.size() > MAX_LINES) {
            throw new BadValue(Sentence.of("value.too-many-lines").with("max", MAX_LINES));
        }
        return new Lines(entries);
    }

    private static String clean(String line) {
        return PIECE.matcher(SPACE.matcher(line).replaceAll(" "))
                .replaceAll(piece -> Matcher.quoteReplacement(TypedText.clean(piece.group())));
    }
}
