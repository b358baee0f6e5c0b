package parlour.platform.storage.write;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.hibernate.LockMode;
import org.hibernate.Session;
import org.hibernate.StatelessSession;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import parlour.platform.storage.Database;

/**
 * How a command reads and changes a {@link Row}. It gets a copy, and nothing changes until it hands that copy back. The
 * changes of a whole batch go to the database together, in one statement for each table.
 *
 * <p>Where no other process can write, rows are remembered between batches, so that a move is one update and no query.
 */
@Component
public class Rows {

    /** A join gives each row of one table with each of the next, so it suits only a few. */
    private static final int MAX_JOINED = 16;

    private static final ThreadLocal<Buffer> BUFFERS = new ThreadLocal<>();

    private final EntityManager entities;
    private final Changes changes;
    private final boolean exclusive;
    private final RememberedRows remembered = new RememberedRows();

    /** The rows of one transaction. */
    private static final class Buffer {
        /** Empty where the row is known not to exist. */
        final Map<Row.Address, Optional<Row>> locked = new HashMap<>();

        final Map<Row.Address, Row> inserted = new LinkedHashMap<>();
        final Map<Row.Address, Row> updated = new LinkedHashMap<>();

        final Set<Row.Address> laterRows = new HashSet<>();
        final List<Runnable> laterChanges = new ArrayList<>();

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
        if (buffer().laterRows.contains(address)) {
            catchUp();
        }
        if (!locked.containsKey(address)) {
            lockAll(List.of(address));
        }
        return requireNonNull(locked.get(address)).map(row -> type.cast(row.copy()));
    }

    /** Locks many rows of one table with one query. */
    public void lockAll(Class<? extends Row> type, Collection<?> ids) {
        lockAll(ids.stream().map(id -> new Row.Address(type, id)).toList());
    }

    /** Locks rows of any tables, with as few queries as it can. */
    public void lockAll(List<Row.Address> addresses) {
        Map<Class<? extends Row>, List<Object>> unknown = unknown(addresses);
        boolean fewOfSeveralTables = unknown.size() > 1
                && unknown.values().stream().mapToInt(List::size).sum() <= MAX_JOINED;
        if (!(fewOfSeveralTables && read(unknown))) {
            unknown.forEach((type, ids) -> read(Map.of(type, ids)));
        }
        Map<Row.Address, Optional<Row>> locked = buffer().locked;
        addresses.forEach(address -> locked.putIfAbsent(address, Optional.empty()));
    }

    /**
     * Puts off a change to a row that the command's answer does not depend on. The rows of all such changes in a batch
     * are locked together, and the changes are made in order before anything reads one of them.
     */
    public void later(Row.Address address, Runnable change) {
        changes.countOne();
        buffer().laterRows.add(address);
        buffer().laterChanges.add(changes.chargedToThisCommand(change));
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
        catchUp();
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

    /** @param stored whether the database now holds the rows as the batch left them, and the others as they were */
    void end(boolean stored) {
        Buffer buffer = buffer();
        BUFFERS.remove();
        if (exclusive && stored) {
            buffer.locked.values().forEach(row -> row.ifPresent(remembered::remember));
        } else if (exclusive) {
            remembered.clear();
        }
    }

    /** Makes the changes that were put off. */
    void catchUp() {
        Buffer buffer = buffer();
        lockAll(List.copyOf(buffer.laterRows));
        List<Runnable> due = List.copyOf(buffer.laterChanges);
        buffer.laterRows.clear();
        buffer.laterChanges.clear();
        due.forEach(Runnable::run);
    }

    /** Takes the remembered rows into the transaction, and gives the ids that are left to ask for. */
    private Map<Class<? extends Row>, List<Object>> unknown(List<Row.Address> addresses) {
        Map<Row.Address, Optional<Row>> locked = buffer().locked;
        // Every batch locks tables in one order, so that two seldom wait for each other.
        Map<Class<? extends Row>, List<Object>> unknown = new TreeMap<>(comparing(Class::getName));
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

    /** Whether it has found any. */
    private boolean read(Map<Class<? extends Row>, List<Object>> idsByTable) {
        List<Row> found =
                RowQuery.of(idsByTable).run(session(), exclusive ? LockMode.NONE : LockMode.PESSIMISTIC_WRITE);
        found.forEach(row -> buffer().locked.put(row.address(), Optional.of(row)));
        return !found.isEmpty();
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
