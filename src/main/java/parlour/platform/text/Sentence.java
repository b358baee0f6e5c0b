package parlour.platform.text;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.HashMap;
import java.util.Map;

/**
 * Something to tell a reader, not yet in any language: the key of an entry in the bundles, and the values for its
 * placeholders. In a JSON answer it is a string, in the reader's language.
 *
 * @param key marked as its JSON value, so that OpenAPI and MCP describe a sentence as a string
 * @param args each is a number, text, a {@link Quote}, another sentence, or a list or {@link OneOf} of those. An enum or a
 *     boolean is given as its name in lower case, for {@code select}.
 */
public record Sentence(@JsonValue String key, Map<String, Object> args) {

    public static Sentence of(String key) {
        return new Sentence(key, Map.of());
    }

    public Sentence with(String name, Object value) {
        Map<String, Object> more = new HashMap<>(args);
        more.put(name, value);
        return new Sentence(key, more);
    }

    /** This whole sentence, and another after it. */
    public Sentence then(Sentence next) {
        return new Sentence("text.then", Map.of("first", this, "next", next));
    }

    /** Keeps the values, which may hold a secret, out of debug logs. */
    @Override
    public String toString() {
        return key;
    }
}
