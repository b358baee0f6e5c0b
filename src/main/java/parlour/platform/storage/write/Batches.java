package parlour.platform.storage.write;

import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.hibernate.Session;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionStatus;
import org.springframework.util.Assert;
import parlour.platform.problem.Outcome;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Conflict;
import parlour.platform.storage.Database;
import parlour.platform.storage.Outage;

/** Commits many writes as one transaction, so that they share its cost, and answers each as if it had run alone. */
@Component
class Batches {
    private static final Logger log = LoggerFactory.getLogger(Batches.class);
    private static final ThreadLocal<List<Object>> EVENTS = ThreadLocal.withInitial(ArrayList::new);

    /** Spoils the transaction, since the only way to take a change back is a rollback. */
    static final class RefusedAfterChange extends RuntimeException {
        final Refusal refusal;

        RefusedAfterChange(Refusal refusal) {
            super(null, refusal, false, false);
            this.refusal = refusal;
        }
    }

    private final PlatformTransactionManager transactions;
    private final EntityManager entities;
    private final Database database;
    private final Rows rows;
    private final Changes changes;
    private final ApplicationEventPublisher publisher;
    private final AtomicBoolean inOutage = new AtomicBoolean();

    Batches(
            PlatformTransactionManager transactions,
            EntityManager entities,
            Database database,
            Rows rows,
            Changes changes,
            ApplicationEventPublisher publisher) {
        this.transactions = transactions;
        this.entities = entities;
        this.database = database;
        this.rows = rows;
        this.changes = changes;
        this.publisher = publisher;
    }

    boolean isRunningCommand() {
        return rows.isBegun();
    }

    /** Lets a refusal stand only if the command has changed nothing. */
    <T> Outcome<T> attempt(Supplier<T> command) {
        int before = changes();
        try {
            return Outcome.of(command.get());
        } catch (Refusal refusal) {
            // A dirty entity may be an earlier command's. Running each command alone then tells whose it is.
            if (changes() != before || entities.unwrap(Session.class).isDirty()) {
                throw new RefusedAfterChange(refusal);
            }
            return Outcome.refused(refusal);
        }
    }

    /** Runs a whole command, if there is room for what it may add. */
    <T> Outcome<T> attempt(Scope scope, List<Room> rooms, Supplier<T> command) {
        if (!scope.needsRoom()) {
            return attempt(command);
        }
        try {
            rooms.forEach(room -> room.require(scope.isMove()));
        } catch (Refusal full) {
            return Outcome.refused(full);
        }
        return changes.chargeTo(rooms, () -> attempt(command));
    }

    void publishWhenDurable(Object event) {
        Assert.state(isRunningCommand(), "Only a command has a moment of becoming durable");
        EVENTS.get().add(event);
    }

    /** Answers every write, whatever happens. */
    void commit(List<Write<?>> batch) {
        boolean durable = false;
        rows.begin();
        try {
            TransactionStatus transaction = run(batch);
            durable = transaction != null && finish(batch, transaction);
        } finally {
            rows.end(durable && !batch.get(0).scope().isBulk());
        }
        if (durable) {
            EVENTS.get().forEach(this::publish);
            batch.forEach(Write::answer);
            tidy();
        }
        EVENTS.get().clear();
    }

    private int changes() {
        return changes.changes() + EVENTS.get().size();
    }

    /** The transaction, ready to commit, or null if it failed and the writes have been told. */
    private @Nullable TransactionStatus run(List<Write<?>> batch) {
        TransactionStatus transaction = null;
        try {
            transaction = transactions.getTransaction(TransactionDefinition.withDefaults());
            database.beginBatch(entities);
            rows.lockAll(batch.stream()
                    .flatMap(write -> write.scope().rows().stream())
                    .toList());
            batch.forEach(Write::run);
            // Here, since no query may follow beginLastChanges.
            rows.catchUp();
            // Flushed here, a faulty write fails while the outcome is still certain.
            entities.flush();
            database.beginLastChanges(entities);
            rows.flush();
            Assert.state(!transaction.isRollbackOnly(), "A command hid a failure that spoiled its transaction");
            return transaction;
        } catch (Throwable failure) {
            if (transaction != null && rollBack(transaction) && !isOutage(failure)) {
                undo(batch, failure);
            } else {
                refuse(batch, failure, Write.notSaved("The database is unavailable."));
            }
            if (failure instanceof OutOfMemoryError fatal) {
                throw fatal;
            }
            return null;
        }
    }

    private boolean finish(List<Write<?>> batch, TransactionStatus transaction) {
        try {
            transactions.commit(transaction);
            database.makeDurable();
        } catch (RuntimeException failure) {
            if (Conflict.isRejection(failure)) {
                undo(batch, failure);
            } else {
                refuse(batch, failure, Write.perhapsSaved());
            }
            return false;
        }
        if (inOutage.compareAndSet(true, false)) {
            log.info("The database takes writes again");
        }
        return true;
    }

    private static void undo(List<Write<?>> batch, Throwable failure) {
        batch.forEach(write -> write.fail(new Write.RolledBack(failure, batch.size() == 1)));
    }

    private static boolean isOutage(Throwable failure) {
        return !Conflict.isLock(failure) && Outage.causedBy(failure);
    }

    private void publish(Object event) {
        try {
            publisher.publishEvent(event);
        } catch (RuntimeException failure) {
            log.error("A listener failed on a change that is stored all the same", failure);
        }
    }

    private void tidy() {
        try {
            database.tidy();
        } catch (RuntimeException failure) {
            report(failure);
        }
    }

    private boolean rollBack(TransactionStatus transaction) {
        try {
            transactions.rollback(transaction);
            return true;
        } catch (RuntimeException failure) {
            log.debug("Rollback failed; the transaction ends with its connection", failure);
            return false;
        }
    }

    private void refuse(List<Write<?>> batch, Throwable cause, Refusal refusal) {
        report(cause);
        batch.forEach(write -> write.fail(refusal));
    }

    private void report(Throwable failure) {
        if (inOutage.compareAndSet(false, true)) {
            log.error(
                    "The database takes no writes: {}",
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
        }
    }
}
