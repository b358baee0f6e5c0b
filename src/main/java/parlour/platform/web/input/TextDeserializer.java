package parlour.platform.web.input;

import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Cleans every text field of every request. A whole number counts as text, so that a code needs no quotes. */
final class TextDeserializer extends ValueDeserializer<String> {

    @Override
    public String deserialize(JsonParser parser, DeserializationContext context) {
        if (!parser.hasToken(JsonToken.VALUE_STRING) && !parser.hasToken(JsonToken.VALUE_NUMBER_INT)) {
            throw new BadValue(parser, "must be text.");
        }
        try {
            return TypedText.clean(parser.getString());
        } catch (IllegalArgumentException e) {
            throw new BadValue(parser, String.valueOf(e.getMessage()));
        }
    }
}
