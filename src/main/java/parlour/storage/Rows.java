package parlour.storage;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hibernate.LockMode;
import org.hibernate.Session;
import org.hibernate.StatelessSession;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * How a command reads and changes a {@link Row}. It gets a copy, and nothing changes until it hands that copy back. The
 * changes of a whole batch go to the database together, in one statement for each table.
 *
 * <p>Where no other process can write, rows are remembered between batches, so that a move is one update and no query.
 */
@Component
public class Rows {
    private static final int MAX_REMEMBERED = 8192;
    private static final ThreadLocal<Buffer> BUFFERS = new ThreadLocal<>();

    private final EntityManager entities;
    private final Changes changes;
    private final boolean exclusive;

    /** Least recently used first. An exclusive database has one writing thread, and only that touches this. */
    private final Map<Row.Address, Row> remembered = new LinkedHashMap<>(16, 0.75f, true);

    /** The rows of one transaction. */
    private static final class Buffer {
        /** Empty where the row is known not to exist. */
        final Map<Row.Address, Optional<Row>> locked = new HashMap<>();

        final Map<Row.Address, Row> inserted = new LinkedHashMap<>();
        final Map<Row.Address, Row> updated = new LinkedHashMap<>();

        @Nullable StatelessSession session;
    }

    Rows(EntityManager entities, Changes changes, Database database) {
        this.changes = changes;
        this.entities = entities;
        this.exclusive = database.isExclusive();
    }

    /** The row as the commands before this one left it. No other transaction can change it until this one ends. */
    public <R extends Row> Optional<R> lock(Class<R> type, Object id) {
        var address = new Row.Address(type, id);
        Map<Row.Address, Optional<Row>> locked = buffer().locked;
        if (!locked.containsKey(address)) {
            lockAll(List.of(address));
        }
        return requireNonNull(locked.get(address)).map(row -> type.cast(row.copy()));
    }

    /** Locks many rows of one table with one query. */
    public void lockAll(Class<? extends Row> type, Collection<?> ids) {
        lockAll(ids.stream().map(id -> new Row.Address(type, id)).toList());
    }

    /** Locks one row of each of several tables with one query. If one is missing, each is looked for when it is needed. */
    public void lockTogether(Row.Address... addresses) {
        Map<Class<? extends Row>, List<Object>> unknown = unknown(List.of(addresses));
        if (unknown.size() > 1) {
            read(unknown);
        }
    }

    public void insert(Row row) {
        change(row).inserted.put(row.address(), row);
    }

    /** The command must have locked the row, or another that every change to it locks first. */
    public void update(Row row) {
        Buffer buffer = change(row);
        if (buffer.inserted.replace(row.address(), row) == null) {
            buffer.updated.put(row.address(), row);
        }
    }

    /** Inserts a row that {@link #lock} did not find, and updates one that it did. */
    public void save(Row row) {
        if (lock(row.getClass(), row.id()).isEmpty()) {
            insert(row);
        } else {
            update(row);
        }
    }

    /** Sends the changes so far. A command needs this only before a query that must see them. */
    public void flush() {
        Buffer buffer = buffer();
        // First, because a row may refer to an ordinary entity that was persisted with it.
        entities.flush();
        byTable(buffer.inserted.values()).forEach(rows -> session().insertMultiple(rows));
        byTable(buffer.updated.values()).forEach(rows -> session().updateMultiple(rows));
        buffer.inserted.clear();
        buffer.updated.clear();
    }

    void begin() {
        BUFFERS.set(new Buffer());
    }

    /** Whether this thread is running the commands of a batch. */
    boolean isBegun() {
        return BUFFERS.get() != null;
    }

    void lockAll(List<Row.Address> addresses) {
        unknown(addresses).forEach((type, ids) -> read(Map.of(type, ids)));
        Map<Row.Address, Optional<Row>> locked = buffer().locked;
        addresses.forEach(address -> locked.putIfAbsent(address, Optional.empty()));
    }

    /** @param stored whether the database now holds the rows as the batch left them, and the others as they were */
    void end(boolean stored) {
        Buffer buffer = buffer();
        BUFFERS.remove();
        if (exclusive && stored) {
            buffer.locked.values().forEach(row -> row.ifPresent(this::remember));
        } else if (exclusive) {
            remembered.clear();
        }
    }

    private void remember(Row row) {
        if (!row.isWorthRemembering()) {
            remembered.remove(row.address());
        } else if (remembered.put(row.address(), row) == null && remembered.size() > MAX_REMEMBERED) {
            remembered.remove(remembered.keySet().iterator().next());
        }
    }

    /** Takes the remembered rows into the transaction, and gives the ids that are left to ask for. */
    private Map<Class<? extends Row>, List<Object>> unknown(List<Row.Address> addresses) {
        Map<Row.Address, Optional<Row>> locked = buffer().locked;
        Map<Class<? extends Row>, List<Object>> unknown = new LinkedHashMap<>();
        for (Row.Address address : addresses) {
            Row known = exclusive ? remembered.get(address) : null;
            if (known != null) {
                locked.putIfAbsent(address, Optional.of(known));
            } else if (!locked.containsKey(address)) {
                unknown.computeIfAbsent(address.type(), type -> new ArrayList<>())
                        .add(address.id());
            }
        }
        return unknown;
    }

    private void read(Map<Class<? extends Row>, List<Object>> idsByTable) {
        Map<Row.Address, Optional<Row>> locked = buffer().locked;
        RowQuery.of(idsByTable)
                .run(session(), exclusive ? LockMode.NONE : LockMode.PESSIMISTIC_WRITE)
                .forEach(row -> locked.put(row.address(), Optional.of(row)));
    }

    private Buffer change(Row row) {
        Buffer buffer = buffer();
        Optional<Row> before = buffer.locked.put(row.address(), Optional.of(row));
        changes.count(before == null ? null : before.orElse(null), row);
        return buffer;
    }

    private static Collection<List<Row>> byTable(Collection<Row> rows) {
        return rows.stream().collect(groupingBy(Row::getClass)).values();
    }

    /** A stateless session can update a row that it has not read. This one closes with the transaction's own. */
    private StatelessSession session() {
        Buffer buffer = buffer();
        if (buffer.session == null) {
            buffer.session = entities.unwrap(Session.class)
                    .statelessWithOptions()
                    .connection()
                    .open();
        }
        return buffer.session;
    }

    private Buffer buffer() {
        return requireNonNull(BUFFERS.get(), "Rows are for the commands that Writer runs");
    }
}
