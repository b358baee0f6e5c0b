package parlour.platform.web.input;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import org.springframework.boot.jackson.autoconfigure.JsonFactoryBuilderCustomizer;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import parlour.platform.problem.Outcome;
import parlour.platform.view.Lines;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.type.LogicalType;

@Configuration(proxyBeanMethods = false)
class JsonConfiguration {

    @Bean
    JsonFactoryBuilderCustomizer boundedJson() {
        return factory -> factory.streamReadConstraints(new JsonLimits());
    }

    @Bean
    JsonMapperBuilderCustomizer strictJson() {
        return mapper -> mapper.enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                // A form cannot tell a list of one from a single value.
                .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
                .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
                .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS, EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
                .withConfigOverride(
                        List.class, list -> list.setNullHandling(JsonSetter.Value.forContentNulls(Nulls.FAIL)))
                .withCoercionConfigDefaults(all -> all.setAcceptBlankAsEmpty(true)
                        .setCoercion(CoercionInputShape.EmptyString, CoercionAction.Fail))
                .withCoercionConfig(
                        LogicalType.Boolean, flag -> flag.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail))
                .addModule(new SimpleModule()
                        .setDeserializerModifier(new FlatRecordReader.Installer())
                        .addDeserializer(Outcome.class, new OutcomeReader(null))
                        .addDeserializer(Lines.class, new LinesReader())
                        .addDeserializer(String.class, new TextDeserializer())
                        .addDeserializer(Integer.class, new AsPrimitive<>(int.class))
                        .addDeserializer(Boolean.class, new AsPrimitive<>(boolean.class))
                        .addDeserializer(LocalDate.class, new DateDeserializer()));
    }

    /** Jackson reads the text "null" as a missing value for a wrapper, but refuses it for a primitive. */
    private static final class AsPrimitive<T> extends ValueDeserializer<T> {

        private final Class<T> primitive;

        AsPrimitive(Class<T> primitive) {
            this.primitive = primitive;
        }

        @Override
        public T deserialize(JsonParser parser, DeserializationContext context) {
            return context.readValue(parser, primitive);
        }
    }

    /** Jackson's own would also take a number, a list or a time for a date. */
    private static final class DateDeserializer extends ValueDeserializer<LocalDate> {

        @Override
        public LocalDate deserialize(JsonParser parser, DeserializationContext context) {
            try {
                return LocalDate.parse(context.readValue(parser, String.class));
            } catch (DateTimeParseException _) {
                throw new BadValue(InputFaults.notA(LocalDate.class));
            }
        }
    }
}
