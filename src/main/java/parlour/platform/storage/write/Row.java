package parlour.platform.storage.write;

/**
 * An entity that moves change, and that the writer therefore batches and remembers. Its fields must hold immutable
 * values, so that a shallow copy is independent of the original.
 */
public abstract class Row implements Cloneable {

    /** The entity's identifier. */
    protected abstract Object id();

    /** Whether it is likely to change again soon, and small enough to keep in memory until then. */
    protected boolean isWorthRemembering() {
        return false;
    }

    final RowId rowId() {
        return new RowId(getClass(), id());
    }

    final Row copy() {
        try {
            return (Row) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
