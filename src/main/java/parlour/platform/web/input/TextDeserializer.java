package parlour.platform.web.input;

import parlour.platform.text.Sentence;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Cleans every text field of every request. A whole number counts as text, so that a code needs no quotes. */
final class TextDeserializer extends ValueDeserializer<String> {

    @Override
    public String deserialize(JsonParser parser, DeserializationContext context) {
        if (!parser.hasToken(JsonToken.VALUE_STRING) && !parser.hasToken(JsonToken.VALUE_NUMBER_INT)) {
            throw new BadValue(Sentence.of("value.not-text"));
        }
        return TypedText.clean(parser.getString());
    }
}
