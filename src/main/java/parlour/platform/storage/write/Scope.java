package parlour.platform.storage.write;

import java.util.Collection;
import java.util.List;

/** What the writer needs to know of a command before it runs it. */
public final class Scope {
    /** A command that adds a few rows. */
    public static final Scope SMALL = adding(1);

    /** A command that ends, closes or changes what is there, and adds nothing lasting. No lack of space refuses it. */
    public static final Scope UPKEEP = new Scope(1, List.of(), false, false);

    /**
     * Upkeep that changes or deletes {@link Row}s by a statement or by a cascade. It gets a transaction to itself, after
     * which the writer trusts no row that it remembers.
     */
    public static final Scope BULK = new Scope(1, List.of(), false, true);

    private final int size;
    private final List<RowId> rows;
    private final boolean needsSpace;
    private final boolean bulk;

    private Scope(int size, List<RowId> rows, boolean needsSpace, boolean bulk) {
        this.size = Math.max(1, size);
        this.rows = rows;
        this.needsSpace = needsSpace;
        this.bulk = bulk;
    }

    public static Scope adding(int rows) {
        return new Scope(rows, List.of(), true, false);
    }

    /** A move. The rows that the commands of a batch name here are locked together, with one query. */
    public static Scope moving(Class<? extends Row> type, Collection<?> ids) {
        return new Scope(ids.size(), RowId.allOf(type, ids), true, false);
    }

    /** The same for a move that ends its game, which no lack of space refuses. */
    public Scope asUpkeep() {
        return new Scope(size, rows, false, bulk);
    }

    /** The rows that it adds or changes, roughly. */
    public int size() {
        return size;
    }

    List<RowId> rows() {
        return rows;
    }

    public boolean isMove() {
        return !rows.isEmpty();
    }

    boolean needsSpace() {
        return needsSpace;
    }

    boolean isBulk() {
        return bulk;
    }
}
