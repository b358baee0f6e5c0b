package parlour.web.docs;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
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
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Makes the schemas say what the records say: which fields can be null, and that enums are in lower case. */
@Component
class SchemaDocs implements ModelConverter {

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
        for (RecordComponent field : record.getRecordComponents()) {
            Schema<?> property = model.getProperties().get(field.getName());
            if (field.getAccessor().isAnnotationPresent(JsonUnwrapped.class)) {
                describe(field.getType(), model);
            } else if (property != null) {
                if (isNullable(field)) {
                    model.addProperty(field.getName(), orNull(property));
                }
                boolean listed =
                        model.getRequired() != null && model.getRequired().contains(field.getName());
                if (!listed && !mayBeLeftOut(field)) {
                    model.addRequiredItem(field.getName());
                }
                if (field.getAnnotatedType() instanceof AnnotatedParameterizedType list
                        && list.getAnnotatedActualTypeArguments()[0].isAnnotationPresent(Nullable.class)) {
                    property.setItems(
                            orNull(new JsonSchema().types(property.getItems().getTypes())));
                }
            }
        }
    }

    /** An answer spells out its nulls. A request, which is a record with examples, need not. */
    private static boolean mayBeLeftOut(RecordComponent field) {
        return isNullable(field)
                && (field.getDeclaringRecord().isAnnotationPresent(Examples.class)
                        || field.getAccessor().isAnnotationPresent(JsonInclude.class));
    }

    /** A request's field is nullable in Java even where leaving it out is an error. */
    private static boolean isNullable(RecordComponent field) {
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
