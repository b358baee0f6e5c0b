package parlour.platform.storage;

import jakarta.persistence.EntityManager;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;

/** What differs between the two databases. */
public interface Database {

    /** Whether no other process can write, so that what this one remembers stays true. */
    boolean isExclusive();

    Connection connect() throws SQLException;

    /** A connection that may take as long as a migration needs. */
    default Connection connectForMigration() throws SQLException {
        return connect();
    }

    /** What Hibernate cannot tell from a connection. */
    default Map<String, Object> hibernateSettings() {
        return Map.of();
    }

    /** Runs first in each of the writer's transactions. */
    void beginBatch(EntityManager entities);

    /** Runs when only the changes to rows that moves make and the commit are left, which may then be sent together. */
    default void beginLastChanges(EntityManager entities) {}

    /** Runs after each of the writer's commits, and returns once that commit would survive a power cut. */
    void makeDurable();

    /** Runs between the writer's transactions, once their callers have been answered. */
    default void tidy() {}

    /** Runs when a write has waited long for a row that another transaction holds. */
    default void releaseAbandonedLocks() {}

    /** The statement that deletes at most so many of the rows that meet a condition. */
    String deleteAtMost(int rows, String table, String condition);
}
