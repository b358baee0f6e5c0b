package parlour.platform.web.input;

import com.fasterxml.jackson.annotation.Nulls;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.PropertyMetadata;
import tools.jackson.databind.PropertyName;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Reads a record that has {@link JsonUnwrapped} parts. Jackson's own reader would let an unknown field pass. */
final class FlatRecordReader extends ValueDeserializer<Object> {
    /** Puts this reader in the place of Jackson's. */
    static final class Installer extends ValueDeserializerModifier {
        @Override
        public ValueDeserializer<?> modifyDeserializer(
                DeserializationConfig config, BeanDescription.Supplier bean, ValueDeserializer<?> usual) {
            Class<?> type = bean.getBeanClass();
            return type.isRecord() && Stream.of(type.getRecordComponents()).anyMatch(FlatFields::isPart)
                    ? new FlatRecordReader(type)
                    : usual;
        }
    }

    private static final PropertyMetadata NO_NULLS_IN_LISTS =
            PropertyMetadata.STD_OPTIONAL.withNulls(Nulls.DEFAULT, Nulls.FAIL);

    private final Class<?> type;
    private final Map<String, ValueDeserializer<Object>> fields = new HashMap<>();
    private final Function<Map<String, Object>, Object> builder;

    private FlatRecordReader(Class<?> type) {
        this.type = type;

        builder = builderOf(type);
    }

    @Override
    public void resolve(DeserializationContext context) {
        for (RecordComponent field : FlatFields.of(type)) {
            JavaType fieldType = context.constructType(field.getGenericType());
            var property = new BeanProperty.Std(
                    PropertyName.construct(field.getName()), fieldType, null, null, NO_NULLS_IN_LISTS);
            fields.put(field.getName(), context.findContextualValueDeserializer(fieldType, property));
        }
    }

    @Override
    public boolean isCachable() {
        return true;
    }

    @Override
    public Object deserialize(JsonParser parser, DeserializationContext context) {
        if (!parser.isExpectedStartObjectToken()) {
            return context.handleUnexpectedToken(type, parser);
        }
        Map<String, Object> values = new HashMap<>();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            ValueDeserializer<Object> field = fields.get(name);
            if (field == null) {
                throw UnrecognizedPropertyException.from(parser, type, name, List.<Object>copyOf(fields.keySet()));
            }
            try {
                if (parser.nextToken() != JsonToken.VALUE_NULL) {
                    values.put(name, field.deserialize(parser, context));
                }
            } catch (JacksonException e) {
                throw e.prependPath(type, name);
            }
        }
        return builder.apply(values);
    }

    private static Function<Map<String, Object>, Object> builderOf(Class<?> record) {
        Constructor<?> constructor = BeanUtils.getResolvableConstructor(record);
        List<Function<Map<String, Object>, ? extends @Nullable Object>> arguments = new ArrayList<>();
        for (RecordComponent field : record.getRecordComponents()) {
            arguments.add(
                    FlatFields.isPart(field) ? builderOf(field.getType()) : values -> values.get(field.getName()));
        }
        return values -> BeanUtils.instantiateClass(
                constructor,
                arguments.stream().map(argument -> argument.apply(values)).toArray());
    }
}
