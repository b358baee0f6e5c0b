package parlour.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import java.util.Map;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** JSON fields as they read best in a table: {@code lives: 3, word: 'cat'}. */
public final class Json {

    private static final JsonMapper RELAXED = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .build();

    private Json() {}

    public static Map<String, Object> fields(String fields) {
        return parse("{" + fields + "}");
    }

    public static Map<String, Object> body(Response response) {
        return parse(response.asString());
    }

    /** The request succeeded, and its answer has at least these fields. */
    public static void assertFields(Response response, String fields) {
        assertThat(response.statusCode()).as(response.asString()).isIn(200, 201);
        assertThat(body(response)).containsAllEntriesOf(fields(fields));
    }

    private static Map<String, Object> parse(String json) {
        return RELAXED.readValue(json, new TypeReference<>() {});
    }
}
