package parlour.platform.web.input;

import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Outcome;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ValueDeserializer;

/** Reads an item of a batch, so that a fault in it refuses that item and not the whole request. */
final class OutcomeReader extends ValueDeserializer<Outcome<?>> {
    private final @Nullable JavaType itemType;

    OutcomeReader(@Nullable JavaType itemType) {
        this.itemType = itemType;
    }

    @Override
    public ValueDeserializer<?> createContextual(DeserializationContext context, @Nullable BeanProperty property) {
        return new OutcomeReader(context.getContextualType().containedType(0));
    }

    @Override
    public Outcome<?> deserialize(JsonParser parser, DeserializationContext context) {
        JsonNode item = context.readTree(parser);
        try {
            return Outcome.of(context.readTreeAsValue(item, itemType));
        } catch (JacksonException e) {
            return Outcome.refused(InputFaults.of(e));
        }
    }
}
