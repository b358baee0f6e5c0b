package parlour.platform.storage.write;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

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

/**
 * What the commands that share one database transaction have locked and changed. Their {@link Row}s go to the database
 * together, in one statement for each table.
 */
final class Batch {
    /** A join gives each row of one table with each of the next, so it suits only a few. */
    private static final int MAX_JOINED = 16;

    private final EntityManager entities;
    private final @Nullable RememberedRows remembered;

    /** Empty where the row is known not to exist. */
    private final Map<RowId, Optional<Row>> locked = new HashMap<>();

    private final Map<RowId, Row> inserted = new LinkedHashMap<>();
    private final Map<RowId, Row> updated = new LinkedHashMap<>();
    private final Set<RowId> laterRows = new HashSet<>();
    private final List<Runnable> laterChanges = new ArrayList<>();
    private final List<Object> events = new ArrayList<>();
    private @Nullable StatelessSession session;

    /** @param remembered null where another process can write, so that every row must be read and locked anew */
    Batch(EntityManager entities, @Nullable RememberedRows remembered) {
        this.entities = entities;
        this.remembered = remembered;
    }

    EntityManager entities() {
        return entities;
    }

    List<Object> events() {
        return events;
    }

    boolean hasDirtyEntities() {
        return entities.unwrap(Session.class).isDirty();
    }

    Optional<Row> lock(RowId id) {
        if (laterRows.contains(id)) {
            catchUp();
        }
        if (!locked.containsKey(id)) {
            lockAll(List.of(id));
        }
        return requireNonNull(locked.get(id));
    }

    void lockAll(List<RowId> ids) {
        Map<Class<? extends Row>, List<Object>> unknown = unknown(ids);
        boolean fewOfSeveralTables = unknown.size() > 1
                && unknown.values().stream().mapToInt(List::size).sum() <= MAX_JOINED;
        if (!(fewOfSeveralTables && read(unknown))) {
            unknown.forEach((type, keys) -> read(Map.of(type, keys)));
        }
        ids.forEach(id -> locked.putIfAbsent(id, Optional.empty()));
    }

    void later(RowId id, Runnable change) {
        laterRows.add(id);
        laterChanges.add(change);
    }

    void insert(Row row) {
        locked.put(row.rowId(), Optional.of(row));
        inserted.put(row.rowId(), row);
    }

    /** Gives the row as it was, if this batch has seen it. */
    @Nullable Row update(Row row) {
        RowId id = row.rowId();
        if (inserted.replace(id, row) == null) {
            updated.put(id, row);
        }
        Optional<Row> before = locked.put(id, Optional.of(row));
        return before == null ? null : before.orElse(null);
    }

    void flush() {
        catchUp();
        // First, because a row may refer to an ordinary entity that was persisted with it.
        entities.flush();
        byTable(inserted.values()).forEach(rows -> session().insertMultiple(rows));
        byTable(updated.values()).forEach(rows -> session().updateMultiple(rows));
        inserted.clear();
        updated.clear();
    }

    /** Makes the changes that were put off. */
    void catchUp() {
        lockAll(List.copyOf(laterRows));
        List<Runnable> due = List.copyOf(laterChanges);
        laterRows.clear();
        laterChanges.clear();
        due.forEach(Runnable::run);
    }

    /** @param stored whether the database now holds the rows as the batch left them, and the others as they were */
    void end(boolean stored) {
        if (remembered != null && stored) {
            locked.values().forEach(row -> row.ifPresent(remembered::remember));
        } else if (remembered != null) {
            remembered.clear();
        }
    }

    /** Takes the remembered rows into the transaction, and gives the keys that are left to ask for. */
    private Map<Class<? extends Row>, List<Object>> unknown(List<RowId> ids) {
        // Every batch locks tables in one order, so that two seldom wait for each other.
        Map<Class<? extends Row>, List<Object>> unknown = new TreeMap<>(comparing(Class::getSimpleName));
        for (RowId id : ids) {
            Row known = remembered == null ? null : remembered.get(id);
            if (known != null) {
                locked.putIfAbsent(id, Optional.of(known));
            } else if (!locked.containsKey(id)) {
                unknown.computeIfAbsent(id.type(), _ -> new ArrayList<>()).add(id.key());
            }
        }
        return unknown;
    }

    /** Whether it has found any. */
    private boolean read(Map<Class<? extends Row>, List<Object>> keysByTable) {
        List<Row> found = RowQuery.of(keysByTable)
                .run(session(), remembered == null ? LockMode.PESSIMISTIC_WRITE : LockMode.NONE);
        found.forEach(row -> locked.put(row.rowId(), Optional.of(row)));
        return !found.isEmpty();
    }

    /** In the order of each table's first row, so that a row goes in after the one that it was made for. */
    private static Collection<List<Row>> byTable(Collection<Row> rows) {
        return rows.stream()
                .collect(groupingBy(Row::getClass, LinkedHashMap::new, toList()))
                .values();
    }

    /** A stateless session can update a row that it has not read. This one closes with the transaction's own. */
    private StatelessSession session() {
        if (session == null) {
            session = entities.unwrap(Session.class)
                    .statelessWithOptions()
                    .connection()
                    .open();
        }
        return session;
    }
}
