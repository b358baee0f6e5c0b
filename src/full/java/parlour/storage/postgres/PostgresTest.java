package parlour.storage.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.problem.Refusal;
import parlour.storage.Notes;
import parlour.storage.Outage;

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
        Stream.of(one, other).forEach(notes -> eventually(notes, () -> notes.execute("delete from note")));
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
    void commandsAreSerialAcrossInstances() {
        var writing = Stream.of(one, other)
                .map(notes -> inThread(() -> IntStream.range(0, 100)
                        .forEach(i ->
                                notes.writer.run(() -> notes.add(notes.ids().size())))))
                .toList();

        writing.forEach(CompletableFuture::join);
        assertThat(one.ids()).hasSize(200);
    }

    @Test
    void aFrozenInstanceLosesItsTurnAndItsWrite() {
        var frozen = new CompletableFuture<Boolean>();
        var thaw = new CompletableFuture<Boolean>();
        var write = inThread(() -> one.writer.write(() -> one.add(1) > 0 && frozen.complete(true) && thaw.join()));
        frozen.join();

        try {
            eventually(other, () -> other.add(2));
        } finally {
            thaw.complete(true);
        }
        assertThatThrownBy(write::join).hasCauseInstanceOf(Refusal.class);
        assertThat(other.ids()).containsExactly(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fast", "immediate"})
    void aRestartOfTheDatabaseIsAnOutageThatPasses(String mode) throws IOException {
        one.writer.run(() -> one.add(1));
        Runnable stopInMidCommand = () -> {
            stop(mode);
            one.add(2);
        };
        try {
            assertThatThrownBy(() -> one.writer.run(stopInMidCommand)).hasMessageContaining("Nothing was changed");
            assertThatThrownBy(other::ids).matches(Outage::causedBy);
            assertThatThrownBy(one::ids).matches(Outage::causedBy);
            // Known to be away, the database is no longer waited for.
            assertThatThrownBy(one::ids).hasStackTraceContaining("The database is unreachable");
            assertThatThrownBy(() -> one.writer.run(() -> one.add(2))).isInstanceOf(Refusal.class);
        } finally {
            postgres.start();
        }

        eventually(one, () -> one.add(3));
        assertThat(one.ids()).containsExactly(1, 3);
    }

    @Test
    void aFaultyCommandIsNoOutage() {
        assertThatThrownBy(() -> one.writer.write(() -> one.add(1) + one.add(1)))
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

    private static void eventually(Notes notes, Runnable command) {
        await().atMost(Duration.ofSeconds(30))
                .ignoreException(Refusal.class)
                .untilAsserted(() -> notes.writer.run(command));
    }
}
