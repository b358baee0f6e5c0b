package parlour.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The application's own OpenAPI document, which every answer that a test gets is held to. */
public final class OpenApi {

    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static OpenApi served;

    private final JsonNode components;
    private final List<Operation> operations;
    private final Map<JsonNode, Schema> schemas = new ConcurrentHashMap<>();

    /** A method on a path such as {@code /hangman/{id}}, with what the document says of it. */
    public record Operation(String method, String path, JsonNode docs) {

        boolean serves(String requestMethod, String requestPath) {
            return method.equals(requestMethod) && requestPath.matches(path.replaceAll("\\{\\w+}", "[^/]+"));
        }

        @Override
        public String toString() {
            return method + " " + path;
        }
    }

    private OpenApi(JsonNode document) {
        components = document.get("components");
        components.get("schemas").forEach(OpenApi::forbidOtherFields);
        // OpenAPI adds this keyword to JSON Schema, and the validator would warn of it.
        components.findParents("example").forEach(schema -> ((ObjectNode) schema).remove("example"));
        operations = document.get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(docs ->
                                new Operation(docs.getKey().toUpperCase(Locale.ROOT), path.getKey(), docs.getValue())))
                .toList();
    }

    /** Every application in this JVM serves the same document, so it is read once. */
    static synchronized OpenApi at(String url) {
        if (served == null) {
            served = new OpenApi(JsonMapper.shared()
                    .readTree(RestAssured.get(url + "/v3/api-docs").asString()));
        }
        return served;
    }

    public static OpenApi document() {
        return at(RunningParlour.parlour().url());
    }

    public List<Operation> operations() {
        return operations;
    }

    /** The names of the fields that an operation's body may have. */
    public List<String> bodyFields(Operation operation) {
        String name = operation
                .docs()
                .at("/requestBody/content/application~1json/schema/$ref")
                .asString("");
        return List.copyOf(
                components.at(name.replace("#/components", "") + "/properties").propertyNames());
    }

    /** A request that is for no documented operation passes. Of two that fit, the one with fewer variables serves. */
    void check(String method, String path, Response response) {
        operations.stream()
                .filter(operation -> operation.serves(method, path))
                .min(Comparator.comparingLong(operation ->
                        operation.path().chars().filter(c -> c == '{').count()))
                .ifPresent(operation -> check(operation, response));
    }

    private void check(Operation operation, Response response) {
        String answer = operation + " answered " + response.statusCode() + " " + response.asString();
        JsonNode docs = operation.docs().at("/responses/" + response.statusCode());
        assertThat(docs.isObject()).as("The status is documented: %s", answer).isTrue();
        String type = response.contentType().replaceFirst(";.*", "");
        if (type.matches(".*[/+]json")) {
            JsonNode schema = docs.path("content").path(type).path("schema");
            assertThat(schema.isObject())
                    .as("%s is documented: %s", type, answer)
                    .isTrue();
            JsonNode body = JsonMapper.shared().readTree(response.asByteArray());
            assertThat(schemas.computeIfAbsent(schema, this::compile).validate(body))
                    .as("The body fits its schema: %s", answer)
                    .isEmpty();
        }
    }

    /** References start at the document's root, so the components go along. */
    private Schema compile(JsonNode schema) {
        ObjectNode root = (ObjectNode) schema.deepCopy();
        root.putObject("$defs").setAll((ObjectNode) components.get("schemas"));
        return REGISTRY.getSchema(root.toString().replace("#/components/schemas/", "#/$defs/"));
    }

    /** The document leaves room for later fields. Today's answers must have none that it does not name. */
    private static void forbidOtherFields(JsonNode schema) {
        if (schema.has("properties") && !schema.has("additionalProperties")) {
            ((ObjectNode) schema).put("additionalProperties", false);
        }
    }
}
