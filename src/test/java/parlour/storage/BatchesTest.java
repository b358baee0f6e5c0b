package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import jakarta.persistence.EntityManager;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionSystemException;
import org.springframework.transaction.support.SimpleTransactionStatus;

class BatchesTest {

    private final PlatformTransactionManager transactions = mock();
    private final EntityManager entities = mock();
    private final Database database = mock();
    private final Batches batches = new Batches(transactions, entities, database);
    private final AtomicInteger runs = new AtomicInteger();
    private final List<Write<?>> batch =
            List.of(new Write<>(runs::incrementAndGet), new Write<>(runs::incrementAndGet));

    @BeforeEach
    void beginTransactions() {
        when(transactions.getTransaction(any())).thenAnswer(call -> new SimpleTransactionStatus());
    }

    @Test
    void aCommitOfUnknownOutcomeIsNeverRepeated() {
        doThrow(new TransactionSystemException("Lost")).when(transactions).commit(any());
        assertEachRanOnceAndIsRefused("may or may not have been saved");
    }

    @Test
    void aCommitThatCannotBeSyncedIsNoSuccess() {
        doThrow(new IllegalStateException("Sync failed")).when(database).makeDurable();
        assertEachRanOnceAndIsRefused("may or may not have been saved");
    }

    @Test
    void anOutageBeforeTheCommitChangesNothing() {
        doThrow(new DataAccessResourceFailureException("Away")).when(entities).flush();
        assertEachRanOnceAndIsRefused("Nothing was changed");
    }

    private void assertEachRanOnceAndIsRefused(String detail) {
        batches.commit(batch);

        assertThat(runs).hasValue(2);
        batch.forEach(
                write -> assertThatThrownBy(() -> write.await(Duration.ZERO)).hasMessageContaining(detail));
    }
}
