package parlour.platform.web.input;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;

/** A record's fields as JSON has them: those of a {@link JsonUnwrapped} part stand among its own. */
public final class FlatFields {
    private FlatFields() {}

    public static List<RecordComponent> of(Class<?> record) {
        return Stream.of(record.getRecordComponents())
                .flatMap(field -> isPart(field) ? of(field.getType()).stream() : Stream.of(field))
                .toList();
    }

    static boolean isPart(RecordComponent field) {
        return field.getAccessor().isAnnotationPresent(JsonUnwrapped.class);
    }
}
