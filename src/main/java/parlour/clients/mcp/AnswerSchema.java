package parlour.clients.mcp;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.util.Json31;
import java.util.List;
import java.util.Map;
import parlour.platform.web.docs.SchemaDocs;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The JSON Schema of a tool's result, from the same records as the OpenAPI document's schemas. */
final class AnswerSchema {
    private static final TypeReference<Map<String, Object>> OBJECT = new TypeReference<>() {};

    private static final String PARTS = "#/$defs/";

    /** Some clients hold a refusal to the schema too. */
    private static final Map<String, Object> REFUSAL = Map.of(
            "type", "object",
            "properties", Map.of("code", Map.of("type", "string"), "detail", Map.of("type", "string")),
            "required", List.of("status", "code", "detail"));

    private AnswerSchema() {}

    static Map<String, Object> of(List<Class<?>> answers) {
        var reader = new ModelConverters(true);
        reader.addConverter(new SchemaDocs());
        ArrayNode choices = JsonMapper.shared().createArrayNode();
        ObjectNode parts = JsonMapper.shared().createObjectNode();
        for (Class<?> answer : answers) {
            var resolved = reader.readAllAsResolvedSchema(answer);
            choices.addObject().put("$ref", PARTS + resolved.schema.getName());
            resolved.referencedSchemas.forEach((name, schema) -> parts.set(name, brief(schema)));
        }
        ObjectNode whole = JsonMapper.shared().createObjectNode().put("type", "object");
        whole.set("anyOf", choices.addPOJO(REFUSAL)).set("$defs", parts);
        // A part whose fields stand in its parent is described, though nothing refers to it.
        parts.retain(whole.findValuesAsString("$ref").stream()
                .map(ref -> ref.substring(PARTS.length()))
                .toList());
        return JsonMapper.shared().convertValue(whole, OBJECT);
    }

    /** Names and types alone. An agent may pay for every word of every tool's schema in each of its turns. */
    private static JsonNode brief(Object schema) {
        JsonNode json = JsonMapper.shared().readTree(Json31.pretty(schema).replace("#/components/schemas/", PARTS));
        json.path("properties")
                .forEach(field -> ((ObjectNode) field).remove(List.of("description", "example", "format")));
        return json;
    }
}
