package parlour.platform.view;

import parlour.platform.text.Phrasebook;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;

/** Writes a player's name, or in the reader's language what stands for one that is hidden from them. */
public final class ShownName extends ValueSerializer<String> {
    public static final String HIDDEN = "(group member)";

    public static String in(Phrasebook book, String name) {
        return name.equals(HIDDEN) ? book.say("game.hidden-name") : name;
    }

    @Override
    public void serialize(String name, JsonGenerator json, SerializationContext context) {
        json.writeString(in(Phrasebook.of(context.getLocale()), name));
    }
}
