package parlour.platform.storage.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/** Roughly how much of the disk an entity takes. */
final class RowSizes {
    /** A row's numbers, keys and index entries, beside its text. */
    private static final int ROW_BYTES = 200;

    /** H2 lets its file grow to about twice the data before it reuses the room. */
    private static final int SLACK = 2;

    private static final ClassValue<List<Field>> TEXT_FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> entity) {
            return Stream.of(entity.getDeclaredFields())
                    .filter(field -> field.getType() == String.class || field.getType() == byte[].class)
                    .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
                    .toList();
        }
    };

    private RowSizes() {}

    /** @param before null for a new row */
    static long growth(@Nullable Object before, Object after) {
        return SLACK * Math.max(0, size(after) - (before == null ? 0 : size(before)));
    }

    private static long size(Object entity) {
        long size = ROW_BYTES;
        for (Field field : TEXT_FIELDS.get(entity.getClass())) {
            Object value = ReflectionUtils.getField(field, entity);
            if (value != null) {
                size += (value instanceof String text ? text.getBytes(UTF_8) : (byte[]) value).length;
            }
        }
        return size;
    }
}
