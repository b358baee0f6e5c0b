package parlour.platform.storage.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import jakarta.persistence.EntityManager;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionSystemException;
import org.springframework.transaction.support.SimpleTransactionStatus;
import parlour.platform.problem.Outcome;
import parlour.platform.storage.Database;

class CommitterTest {

    private final PlatformTransactionManager transactions = mock();
    private final EntityManager entities = mock();
    private final Database database = mock();
    private final ApplicationEventPublisher publisher = mock();
    private final Committer committer = new Committer(transactions, entities, database, publisher);
    private final AtomicInteger runs = new AtomicInteger();
    private final List<Write<?>> batch = List.of(announcing("first"), announcing("second"));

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

    @Test
    void eventsArePublishedOnlyOnceTheBatchIsDurable() {
        committer.commit(batch);

        var order = inOrder(database, publisher);
        order.verify(database).makeDurable();
        order.verify(publisher).publishEvent("first");
        order.verify(publisher).publishEvent("second");
    }

    private Write<Integer> announcing(String event) {
        return new Write<>(Scope.SMALL, false, shared -> {
            shared.events().add(event);
            return Outcome.of(runs.incrementAndGet());
        });
    }

    private void assertEachRanOnceAndIsRefused(String detail) {
        committer.commit(batch);

        assertThat(runs).hasValue(2);
        verifyNoInteractions(publisher);
        batch.forEach(
                write -> assertThatThrownBy(() -> write.await(Duration.ZERO)).hasMessageContaining(detail));
    }
}
