package parlour.storage;

import jakarta.persistence.EntityManager;
import java.sql.Connection;
import java.sql.SQLException;

/** What differs between the two databases. */
public abstract class Database {

    private long epoch;

    protected Database() {}

    /** Whether no other process can write, so that what this one caches stays true. */
    public abstract boolean isExclusive();

    /** A row that the writer remembers is true only within the epoch in which it was read or written. */
    public long epoch() {
        return epoch;
    }

    /** For the writer, when rows have changed other than one by one: by a rollback or a bulk delete. */
    public void beginEpoch() {
        epoch++;
    }

    public abstract Connection connect() throws SQLException;

    /** Runs first in each of the writer's transactions. */
    public abstract void beginBatch(EntityManager entities);

    /** Runs after each of the writer's commits, and returns once that commit would survive a power cut. */
    public abstract void makeDurable();

    /** Runs between the writer's transactions, once their callers have been answered. */
    public void tidy() {}
}
