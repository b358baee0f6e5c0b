package parlour.platform.web.docs;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.core.util.RefUtils;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import parlour.platform.web.input.FlatFields;

/** Makes the schemas say what the records say: which fields can be null, and that enums are in lower case. */
@Component
public class SchemaDocs implements ModelConverter {

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Schema<?> schema = chain.hasNext() ? chain.next().resolve(type, context, chain) : null;
        if (schema == null) {
            return null;
        }
        Class<?> raw = Json.mapper().constructType(type.getType()).getRawClass();
        if (raw.isEnum() && schema.getEnum() != null) {
            lowerCaseEnum(schema);
        }
        Schema<?> model = schema.get$ref() == null
                ? schema
                : context.getDefinedModels().get((String)
                        RefUtils.extractSimpleName(schema.get$ref()).getLeft());
        if (raw.isRecord() && model != null && model.getProperties() != null) {
            describe(raw, model);
        }
        return schema;
    }

    private static void describe(Class<?> record, Schema<?> model) {
        for (RecordComponent field : FlatFields.of(record)) {
            String name = nameInJson(field);
            Schema<?> property = model.getProperties().get(name);
            if (property != null) {
                if (isNullable(field)) {
                    model.addProperty(name, orNull(property));
                }
                require(model, name, !mayBeLeftOut(record, field));
                if (field.getAnnotatedType() instanceof AnnotatedParameterizedType list
                        && list.getAnnotatedActualTypeArguments()[0].isAnnotationPresent(Nullable.class)) {
                    property.setItems(
                            orNull(new JsonSchema().types(property.getItems().getTypes())));
                }
            }
        }
    }

    private static String nameInJson(RecordComponent field) {
        JsonProperty renamed = field.getAccessor().getAnnotation(JsonProperty.class);
        return renamed == null ? field.getName() : renamed.value();
    }

    /** An unwrapped part has been described on its own before, where it could not know that it is in a request. */
    private static void require(Schema<?> model, String field, boolean required) {
        var names = new TreeSet<>(requireNonNullElse(model.getRequired(), List.of()));
        if (required) {
            names.add(field);
        } else {
            names.remove(field);
        }
        model.setRequired(List.copyOf(names));
    }

    /** An answer spells out its nulls. A request, which is a record with examples, need not. */
    private static boolean mayBeLeftOut(Class<?> record, RecordComponent field) {
        return isNullable(field)
                && (record.isAnnotationPresent(Examples.class)
                        || field.getAccessor().isAnnotationPresent(JsonInclude.class));
    }

    /** A request's field is nullable in Java even where leaving it out is an error. */
    public static boolean isNullable(RecordComponent field) {
        var docs = field.getAccessor().getAnnotation(io.swagger.v3.oas.annotations.media.Schema.class);
        return field.getAnnotatedType().isAnnotationPresent(Nullable.class)
                && (docs == null || docs.requiredMode() != REQUIRED);
    }

    private static Schema<?> orNull(Schema<?> schema) {
        if (schema.get$ref() != null) {
            return new JsonSchema()
                    .description(schema.getDescription())
                    .addOneOfItem(new JsonSchema().$ref(schema.get$ref()))
                    .addOneOfItem(new JsonSchema().types(Set.of("null")));
        }
        if (schema.getTypes() != null && !schema.getTypes().contains("null")) {
            var types = new LinkedHashSet<>(schema.getTypes());
            types.add("null");
            schema.setTypes(types);
            if (schema.getEnum() != null) {
                schema.addEnumItemObject(null);
            }
        }
        return schema;
    }

    @SuppressWarnings("unchecked") // The values of an enum's schema are its names.
    private static void lowerCaseEnum(Schema<?> schema) {
        List<Object> values = new ArrayList<>(schema.getEnum());
        values.replaceAll(value -> value == null ? null : value.toString().toLowerCase(Locale.ROOT));
        ((Schema<Object>) schema).setEnum(values);
    }
}
