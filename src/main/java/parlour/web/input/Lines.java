package parlour.web.input;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;

/** A pasted list, sent as one text. Blank lines are kept, so that an entry's position is its line number. */
@JsonDeserialize(using = Lines.Reader.class)
public record Lines(List<String> entries) {

    static final class Reader extends ValueDeserializer<Lines> {

        @Override
        public Lines deserialize(JsonParser parser, DeserializationContext context) {
            if (!parser.hasToken(JsonToken.VALUE_STRING)) {
                throw new BadValue(parser, "must be one text, with an entry on each line.");
            }
            List<String> entries = new ArrayList<>();
            try {
                parser.getString().lines().forEach(line -> entries.add(TypedText.clean(line)));
            } catch (IllegalArgumentException e) {
                throw new BadValue(parser, "line " + (entries.size() + 1) + " " + e.getMessage());
            }
            return new Lines(entries);
        }
    }
}
