package parlour.platform.storage.write;

import jakarta.persistence.LockModeType;
import jakarta.persistence.Query;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Outcome;
import parlour.platform.problem.Refusal;

/**
 * What a command may do to the database. Only the {@link Writer} hands one out, so a method that takes it runs within a
 * command, and one that does not can change nothing. Queries need none: within a command they join its transaction.
 */
public final class Transaction {
    /** Spoils the batch, since the only way to take a change back is a rollback. */
    static final class RefusedAfterChange extends RuntimeException {
        final Refusal refusal;

        RefusedAfterChange(Refusal refusal) {
            super(null, refusal, false, false);
            this.refusal = refusal;
        }
    }

    private final Batch batch;
    private final Payer payer;
    private final List<SpaceLimit> limits;
    private int changes;
    private long unpaidBytes;

    Transaction(Batch batch, Payer payer, List<SpaceLimit> limits) {
        this.batch = batch;
        this.payer = payer;
        this.limits = limits;
    }

    /**
     * A copy of the row as the commands before this one left it. No other transaction can change the row until this one
     * ends, and this one changes it only by {@link #update}.
     */
    public <R extends Row> Optional<R> lock(Class<R> type, Object id) {
        return batch.lock(new RowId(type, id)).map(row -> type.cast(row.copy()));
    }

    /** Locks rows of any tables with as few queries as it can, so that {@link #lock} needs none. */
    public void lockAll(List<RowId> ids) {
        batch.lockAll(ids);
    }

    /** Locks an entity that is no {@link Row}. JPA stores what the command then changes in it. */
    public <E> Optional<E> lockEntity(Class<E> type, Object id) {
        return Optional.ofNullable(batch.entities().find(type, id, LockModeType.PESSIMISTIC_WRITE));
    }

    public void insert(Object entity) {
        if (entity instanceof Row row) {
            batch.insert(row);
        } else {
            batch.entities().persist(entity);
        }
        count(null, entity);
    }

    /** The command must have locked the row, or another that every change to it locks first. */
    public void update(Row row) {
        count(batch.update(row), row);
    }

    /** Inserts a row that {@link #lock} did not find, and updates one that it did. */
    public void save(Row row) {
        if (batch.lock(row.rowId()).isEmpty()) {
            insert(row);
        } else {
            update(row);
        }
    }

    /** Runs a JPQL statement, with {@code ?1} for the first value, and gives the number of rows that it changed. */
    public int execute(String jpql, @Nullable Object... values) {
        return execute(batch.entities().createQuery(jpql), values);
    }

    /** The same in SQL. */
    public int executeSql(String sql, @Nullable Object... values) {
        return execute(batch.entities().createNativeQuery(sql), values);
    }

    /**
     * Puts off a change to a row that the command's answer does not depend on. The rows of all such changes in a batch
     * are locked together, and the changes are made in order before anything reads one of them.
     */
    public void later(RowId id, Runnable change) {
        changes++;
        batch.later(id, () -> {
            change.run();
            pay();
        });
    }

    /** Sends the changes so far. A command needs this only before a query that must see them. */
    public void flush() {
        batch.flush();
    }

    /** Has the event published once the command is durable, and never if it is rolled back. */
    public void publish(Object event) {
        changes++;
        batch.events().add(event);
    }

    /** Runs a part of the command that may be refused while the rest goes on. */
    public <T> Outcome<T> attempt(Supplier<T> part) {
        int before = changes;
        try {
            return Outcome.of(part.get());
        } catch (Refusal refusal) {
            // A dirty entity may be an earlier command's. Running each command alone then tells whose it is.
            if (changes != before || batch.hasDirtyEntities()) {
                throw new RefusedAfterChange(refusal);
            }
            return Outcome.refused(refusal);
        }
    }

    /** Runs the whole command, if there is space for what it may add. */
    <T> Outcome<T> run(Scope scope, Command<T> command) {
        Outcome<T> outcome = attempt(() -> {
            if (scope.needsSpace()) {
                limits.forEach(limit -> limit.require(payer, scope));
            }
            return command.run(this);
        });
        pay();
        return outcome;
    }

    private int execute(Query statement, @Nullable Object[] values) {
        changes++;
        for (int i = 0; i < values.length; i++) {
            statement.setParameter(i + 1, values[i]);
        }
        return statement.executeUpdate();
    }

    private void count(@Nullable Object before, Object after) {
        changes++;
        unpaidBytes += RowSizes.growth(before, after);
    }

    private void pay() {
        if (unpaidBytes > 0) {
            limits.forEach(limit -> limit.charge(payer, unpaidBytes));
            unpaidBytes = 0;
        }
    }
}
