package parlour.clients.mcp;

import io.swagger.v3.oas.annotations.media.Schema;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.core.ResolvableType;
import parlour.platform.web.docs.SchemaDocs;
import parlour.platform.web.input.FlatFields;
import parlour.platform.web.input.InputFaults;

/** The JSON Schema of a record of arguments, without references or unions, as every agent's tool calling can take it. */
final class ArgumentSchema {

    private static final Map<Class<?>, String> TYPES =
            Map.of(Integer.class, "integer", Boolean.class, "boolean", List.class, "array");

    private final List<RecordComponent> fields;
    private final List<String> required;
    private final List<String> games;

    /** The names of the games are the values that the argument "game" can have. */
    ArgumentSchema(Class<?> arguments, List<String> games) {
        this.games = games;
        fields = FlatFields.of(arguments);
        required = fields.stream()
                .filter(field -> !SchemaDocs.isNullable(field))
                .map(RecordComponent::getName)
                .toList();
    }

    List<String> required() {
        return required;
    }

    Map<String, Object> toJson() {
        Map<String, Object> properties = new LinkedHashMap<>();
        fields.forEach(field -> properties.put(field.getName(), property(field)));
        return Map.of("type", "object", "properties", properties, "required", required, "additionalProperties", false);
    }

    private Map<String, Object> property(RecordComponent field) {
        Class<?> type = field.getType();
        Map<String, Object> property = new LinkedHashMap<>();
        property.put("type", TYPES.getOrDefault(type, "string"));
        if (type == List.class) {
            Class<?> item =
                    ResolvableType.forType(field.getGenericType()).getGeneric().toClass();
            property.put(
                    "items", item.isRecord() ? new ArgumentSchema(item, games).toJson() : Map.of("type", "string"));
        }
        if (field.getName().equals("game")) {
            property.put("enum", games);
        }
        if (type.isEnum()) {
            property.put("enum", InputFaults.choicesOf(type));
        }
        property.put(
                "description", field.getAccessor().getAnnotation(Schema.class).description());
        return property;
    }
}
