package parlour.web.input;

import java.util.ArrayList;
import java.util.List;
import parlour.view.Lines;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Cuts a pasted list into lines, and cleans each as any text is. */
final class LinesReader extends ValueDeserializer<Lines> {
    /** Enough for the longest list with blank lines between its entries. */
    private static final int MAX_LINES = 50_000;

    @Override
    public Lines deserialize(JsonParser parser, DeserializationContext context) {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            throw new BadValue(parser, "must be one text, with an entry on each line.");
        }
        List<String> entries = new ArrayList<>();
        try {
            parser.getString().lines().limit(MAX_LINES + 1).forEach(line -> entries.add(TypedText.clean(line)));
        } catch (IllegalArgumentException e) {
            throw new BadValue(parser, "line " + (entries.size() + 1) + " " + e.getMessage());
        }
        if (entries.size() > MAX_LINES) {
            throw new BadValue(parser, "has more than " + MAX_LINES + " lines.");
        }
        return new Lines(entries);
    }
}
