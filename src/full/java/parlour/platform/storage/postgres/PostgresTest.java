package parlour.platform.storage.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Outage;
import parlour.platform.storage.write.Notes;
import parlour.platform.storage.write.Transaction;
import parlour.testing.AtOnce;

class PostgresTest {

    private static LocalPostgres postgres;
    private static Notes one;
    private static Notes other;

    @BeforeAll
    static void start() throws IOException {
        postgres = new LocalPostgres();
        one = new Notes(postgres.settings());
        other = new Notes(postgres.settings());
    }

    @BeforeEach
    void clear() {
        Stream.of(one, other).forEach(notes -> eventually(notes, tx -> tx.executeSql("delete from note")));
    }

    @AfterAll
    static void stop() throws IOException {
        try {
            one.close();
            other.close();
        } finally {
            postgres.close();
        }
    }

    @Test
    void theChangesOfTwoInstancesToOneRowAllCount() {
        one.run(tx -> Notes.add(tx, 0));

        AtOnce.times(40, i -> {
            Notes notes = i % 2 == 0 ? one : other;
            notes.run(tx -> tx.executeSql("update note set id = id + 1"));
            return i;
        });

        assertThat(one.ids()).containsExactly(40);
    }

    @Test
    void rowsLockedInOppositeOrdersReachNoCallerAsADeadlock() {
        one.run(tx -> {
            Notes.add(tx, 0);
            Notes.add(tx, 1);
        });

        AtOnce.times(
                20,
                i -> one.write(tx -> {
                    tx.executeSql("update note set body = body || 'y' where id = " + i % 2);
                    tx.executeSql("update note set body = body || 'y' where id = " + (1 - i % 2));
                    return i;
                }));

        one.run(tx -> tx.executeSql("delete from note where length(body) <> 120"));
        assertThat(one.ids()).containsExactly(0, 1);
    }

    @Test
    void aFrozenInstanceHoldsUpOnlyItsOwnRowsAndLosesThem() {
        var frozen = new CompletableFuture<Boolean>();
        var thaw = new CompletableFuture<Boolean>();
        var write = inThread(() -> one.write(tx -> Notes.add(tx, 1) > 0 && frozen.complete(true) && thaw.join()));
        frozen.join();

        try {
            var blocked = inThread(() -> other.run(tx -> Notes.add(tx, 1)));
            other.run(tx -> Notes.add(tx, 2));
            assertThat(other.ids()).containsExactly(2);
            blocked.join();
        } finally {
            thaw.complete(true);
        }

        assertThatThrownBy(write::join).hasCauseInstanceOf(Refusal.class);
        assertThat(other.ids()).containsExactly(1, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fast", "immediate"})
    void aRestartOfTheDatabaseIsAnOutageThatPasses(String mode) throws IOException {
        one.run(tx -> Notes.add(tx, 1));
        Consumer<Transaction> stopInMidCommand = tx -> {
            stop(mode);
            Notes.add(tx, 2);
        };
        try {
            assertThatThrownBy(() -> one.run(stopInMidCommand)).hasMessageContaining("Nothing was changed");
            assertThatThrownBy(other::ids).matches(Outage::causedBy);
            assertThatThrownBy(one::ids).matches(Outage::causedBy);
            // Known to be away, the database is no longer waited for.
            assertThatThrownBy(one::ids).hasStackTraceContaining("The database is unreachable");
            assertThatThrownBy(() -> one.run(tx -> Notes.add(tx, 2))).isInstanceOf(Refusal.class);
        } finally {
            postgres.start();
        }

        eventually(one, tx -> Notes.add(tx, 3));
        assertThat(one.ids()).containsExactly(1, 3);
    }

    @Test
    void aFaultyCommandIsNoOutage() {
        assertThatThrownBy(() -> one.write(tx -> Notes.add(tx, 1) + Notes.add(tx, 1)))
                .isNotInstanceOf(Refusal.class)
                .matches(failure -> !Outage.causedBy(failure));
    }

    private static void stop(String mode) {
        try {
            postgres.stop(mode);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static CompletableFuture<Void> inThread(Runnable task) {
        return CompletableFuture.runAsync(task, job -> new Thread(job).start());
    }

    private static void eventually(Notes notes, Consumer<Transaction> command) {
        await().atMost(Duration.ofSeconds(30)).ignoreException(Refusal.class).untilAsserted(() -> notes.run(command));
    }
}
