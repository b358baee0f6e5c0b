package parlour.storage;

import jakarta.persistence.EntityManager;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionStatus;

/** Commits many writes as one transaction, so that they share its cost, and answers each as if it had run alone. */
@Component
class Batches {

    private static final Logger log = LoggerFactory.getLogger(Batches.class);

    private final PlatformTransactionManager transactions;
    private final EntityManager entities;
    private final Database database;
    private boolean inOutage;

    Batches(PlatformTransactionManager transactions, EntityManager entities, Database database) {
        this.transactions = transactions;
        this.entities = entities;
        this.database = database;
    }

    /** Answers every write, whatever happens. */
    void commit(List<Write<?>> batch) {
        TransactionStatus transaction = null;
        try {
            transaction = transactions.getTransaction(TransactionDefinition.withDefaults());
            database.beginBatch(entities);
            batch.forEach(Write::run);
            // Flushed here, a faulty write fails while the outcome is still certain.
            entities.flush();
            if (transaction.isRollbackOnly()) {
                throw new IllegalStateException("A command hid a failure that spoiled its transaction");
            }
        } catch (Throwable failure) {
            database.beginEpoch();
            var rolledBack = transaction != null && rollBack(transaction);
            if (!rolledBack || Outage.causedBy(failure)) {
                refuse(batch, failure, Write.notSaved("The database is unavailable."));
            } else if (batch.size() == 1) {
                batch.get(0).fail(failure);
            } else {
                batch.forEach(write -> commit(List.of(write)));
            }
            return;
        }
        finish(batch, transaction);
    }

    private void finish(List<Write<?>> batch, TransactionStatus transaction) {
        try {
            transactions.commit(transaction);
            database.makeDurable();
        } catch (Throwable failure) {
            database.beginEpoch();
            refuse(batch, failure, Write.perhapsSaved());
            return;
        }
        batch.forEach(Write::answer);
        if (inOutage) {
            inOutage = false;
            log.info("The database takes writes again");
        }
        try {
            database.tidy();
        } catch (Throwable failure) {
            report(failure);
        }
    }

    private boolean rollBack(TransactionStatus transaction) {
        try {
            transactions.rollback(transaction);
            return true;
        } catch (Throwable failure) {
            log.debug("Rollback failed; the transaction ends with its connection", failure);
            return false;
        }
    }

    private void refuse(List<Write<?>> batch, Throwable cause, RuntimeException refusal) {
        report(cause);
        batch.forEach(write -> write.fail(refusal));
    }

    private void report(Throwable failure) {
        if (!inOutage) {
            inOutage = true;
            log.error(
                    "The database takes no writes: {}",
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
        }
    }
}
