package parlour.platform.storage.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hibernate.Interceptor;
import org.hibernate.cfg.JdbcSettings;
import org.hibernate.cfg.SessionEventSettings;
import org.hibernate.resource.jdbc.spi.StatementInspector;
import org.hibernate.type.Type;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.hibernate.autoconfigure.HibernatePropertiesCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.util.ReflectionUtils;
import org.springframework.util.StringUtils;

/** Counts what the commands on each thread have changed, and roughly how much room that takes. */
@Component
class Changes implements HibernatePropertiesCustomizer {
    private static final ThreadLocal<Count> COUNTS = ThreadLocal.withInitial(Count::new);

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

    private static final class Count {
        int changes;
        Bill bill = new Bill(List.of());
    }

    /** What some work has added so far, and whose room that takes. */
    private static final class Bill {
        final List<Room> rooms;
        long bytes;

        Bill(List<Room> rooms) {
            this.rooms = rooms;
        }
    }

    @Override
    public void customize(Map<String, Object> properties) {
        properties.put(JdbcSettings.STATEMENT_INSPECTOR, (StatementInspector) this::countStatement);
        properties.put(SessionEventSettings.INTERCEPTOR, new Interceptor() {
            @Override
            public boolean onPersist(Object entity, Object id, Object[] state, String[] names, Type[] types) {
                count(null, entity);
                return false;
            }
        });
    }

    /** One row has been added or replaced. */
    void count(@Nullable Object before, Object after) {
        countOne();
        COUNTS.get().bill.bytes += SLACK * Math.max(0, size(after) - size(before));
    }

    void countOne() {
        COUNTS.get().changes++;
    }

    int changes() {
        return COUNTS.get().changes;
    }

    /** Takes what the work adds from these rooms, and from no others. */
    <T> T chargeTo(List<Room> rooms, Supplier<T> work) {
        Count count = COUNTS.get();
        Bill interrupted = count.bill;
        count.bill = new Bill(rooms);
        try {
            T result = work.get();
            rooms.forEach(room -> room.take(count.bill.bytes));
            return result;
        } finally {
            count.bill = interrupted;
        }
    }

    /** The change, charged to the rooms of the command that is running now, whenever it is made. */
    Runnable chargedToThisCommand(Runnable change) {
        List<Room> rooms = COUNTS.get().bill.rooms;
        return () -> chargeTo(rooms, () -> {
            change.run();
            return true;
        });
    }

    private String countStatement(String sql) {
        if (!StringUtils.startsWithIgnoreCase(sql.stripLeading(), "select")) {
            countOne();
        }
        return sql;
    }

    private static long size(@Nullable Object entity) {
        if (entity == null) {
            return 0;
        }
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
