package parlour.platform.storage.write;

import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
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
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Conflict;
import parlour.platform.storage.Database;
import parlour.platform.storage.Outage;

/** Commits many writes as one transaction, so that they share its cost, and answers each as if it had run alone. */
@Component
class Committer {
    private static final Logger log = LoggerFactory.getLogger(Committer.class);

    private final PlatformTransactionManager transactions;
    private final EntityManager entities;
    private final Database database;
    private final @Nullable RememberedRows remembered;
    private final ApplicationEventPublisher publisher;
    private final AtomicBoolean inOutage = new AtomicBoolean();

    Committer(
            PlatformTransactionManager transactions,
            EntityManager entities,
            Database database,
            ApplicationEventPublisher publisher) {
        this.transactions = transactions;
        this.entities = entities;
        this.database = database;
        // Only where no other process can write does a row stay as it was left.
        remembered = database.isExclusive() ? new RememberedRows() : null;
        this.publisher = publisher;
    }

    /** Answers every write, whatever happens. */
    void commit(List<Write<?>> writes) {
        var batch = new Batch(entities, remembered);
        boolean durable = false;
        try {
            TransactionStatus transaction = run(writes, batch);
            durable = transaction != null && finish(writes, transaction);
        } finally {
            batch.end(durable && !writes.getFirst().scope().isBulk());
        }
        if (durable) {
            batch.events().forEach(this::publish);
            writes.forEach(Write::answer);
            tidy();
        }
    }

    /** The transaction, ready to commit, or null if it failed and the writes have been told. */
    private @Nullable TransactionStatus run(List<Write<?>> writes, Batch batch) {
        TransactionStatus transaction = null;
        try {
            transaction = transactions.getTransaction(TransactionDefinition.withDefaults());
            database.beginBatch(entities);
            batch.lockAll(writes.stream()
                    .flatMap(write -> write.scope().rows().stream())
                    .toList());
            writes.forEach(write -> write.run(batch));
            // Here, since no query may follow beginLastChanges.
            batch.catchUp();
            // Flushed here, a faulty write fails while the outcome is still certain.
            entities.flush();
            database.beginLastChanges(entities);
            batch.flush();
            Assert.state(!transaction.isRollbackOnly(), "A command hid a failure that spoiled its transaction");
            return transaction;
        } catch (Throwable failure) {
            if (transaction != null && rollBack(transaction) && !isOutage(failure)) {
                undo(writes, failure);
            } else {
                refuse(writes, failure, Problem.UNAVAILABLE.because("storage.down"));
            }
            if (failure instanceof OutOfMemoryError fatal) {
                throw fatal;
            }
            return null;
        }
    }

    private boolean finish(List<Write<?>> writes, TransactionStatus transaction) {
        try {
            transactions.commit(transaction);
            database.makeDurable();
        } catch (RuntimeException failure) {
            if (Conflict.isRejection(failure)) {
                undo(writes, failure);
            } else {
                refuse(writes, failure, Write.perhapsSaved());
            }
            return false;
        }
        if (inOutage.compareAndSet(true, false)) {
            log.info("The database takes writes again");
        }
        return true;
    }

    private static void undo(List<Write<?>> writes, Throwable failure) {
        writes.forEach(write -> write.fail(new Write.RolledBack(failure, writes.size() == 1)));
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

    private void refuse(List<Write<?>> writes, Throwable cause, Refusal refusal) {
        report(cause);
        writes.forEach(write -> write.fail(refusal));
    }

    private void report(Throwable failure) {
        if (inOutage.compareAndSet(false, true)) {
            log.error(
                    "The database takes no writes: {}",
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
        }
    }
}
