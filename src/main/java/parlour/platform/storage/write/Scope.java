package parlour.platform.storage.write;

import java.util.Collection;
import java.util.List;

/** What the writer needs to know of a command before it runs it. */
public final class Scope {
    /** A command that touches a few rows. */
    public static final Scope SMALL = new Scope(1, List.of(), false);

    /**
     * A command that updates or deletes by a statement of its own or by a cascade, behind the back of {@link Rows}. It
     * gets a transaction to itself, and is let through when there is no room for more data.
     */
    public static final Scope BULK = new Scope(1, List.of(), true);

    /** A command that changes nothing, and so needs no room. */
    static final Scope EMPTY = new Scope(0, List.of(), false);

    private final int size;
    private final List<Row.Address> rows;
    private final boolean bulk;

    private Scope(int size, List<Row.Address> rows, boolean bulk) {
        this.size = size;
        this.rows = rows;
        this.bulk = bulk;
    }

    public static Scope adding(int rows) {
        return new Scope(Math.max(1, rows), List.of(), false);
    }

    /** A move. The rows that the commands of a batch name here are locked together, with one query. */
    public static Scope changing(Class<? extends Row> type, Collection<?> ids) {
        return new Scope(
                Math.max(1, ids.size()),
                ids.stream().map(id -> new Row.Address(type, id)).toList(),
                false);
    }

    int size() {
        return size;
    }

    List<Row.Address> rows() {
        return rows;
    }

    boolean isMove() {
        return !rows.isEmpty();
    }

    boolean needsRoom() {
        return size > 0 && !bulk;
    }

    boolean isBulk() {
        return bulk;
    }
}
