package parlour.platform.storage.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.hibernate.exception.ConstraintViolationException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.platform.problem.Problem;
import parlour.platform.storage.Database;
import parlour.platform.storage.Pool;
import parlour.platform.storage.StorageSettings;

class WriterTest {

    private static Notes notes;

    private final CompletableFuture<Boolean> release = new CompletableFuture<>();
    private Writer writer = notes.writer;
    private FutureTask<Boolean> occupying;

    @BeforeAll
    static void start(@TempDir Path folder) {
        notes = new Notes("--parlour.data-dir=" + folder);
    }

    @AfterEach
    void clear() throws InterruptedException {
        release.complete(true);
        if (!writer.equals(notes.writer)) {
            writer.destroy();
        }
        notes.run(tx -> tx.executeSql("delete from note"));
    }

    @AfterAll
    static void stop() {
        notes.close();
    }

    @Test
    void commandsNeedNoLocks() {
        writer.run(Payer.NOBODY, Scope.SMALL, tx -> Notes.add(tx, 0));
        IntStream.range(0, 30)
                .mapToObj(i -> queue(tx -> {
                    tx.executeSql("update note set id = id + 1");
                    return i;
                }))
                .toList()
                .forEach(write -> assertThat(write).succeedsWithin(Duration.ofSeconds(20)));
        assertThat(notes.ids()).containsExactly(30);
    }

    @Test
    void aRefusalReachesItsCallerAndCostsTheOthersNothing() throws Exception {
        var runs = new AtomicInteger();
        var refusal = Problem.GAME_OVER.because("storage.busy");
        occupyWriter();
        var first = queue(tx -> Notes.add(tx, runs.incrementAndGet()));
        var refused = queue(tx -> {
            throw refusal;
        });
        release.complete(true);

        assertThatThrownBy(refused::get).cause().isSameAs(refusal);
        assertThat(first.get()).isOne();
        assertThat(notes.ids()).containsExactly(1);
    }

    @Test
    void aCommandThatIsRefusedAfterAChangeStoresNothing() throws Exception {
        var refusal = Problem.GAME_OVER.because("storage.locked");
        occupyWriter();
        var first = queue(tx -> Notes.add(tx, 1));
        var careless = queue(tx -> {
            Notes.add(tx, 2);
            throw refusal;
        });
        var last = queue(tx -> Notes.add(tx, 3));
        release.complete(true);

        assertThatThrownBy(careless::get).cause().isSameAs(refusal);
        assertThat(first.get() + last.get()).isEqualTo(4);
        assertThat(notes.ids()).containsExactly(1, 3);
    }

    @Test
    void aSmallWriteDoesNotQueueBehindLargeOnes() throws Exception {
        List<String> order = new ArrayList<>();
        occupyWriter();
        var large = IntStream.range(0, 4)
                .mapToObj(i -> queue(Scope.adding(10_000), tx -> order.add("large")))
                .toList();
        var small = queue(tx -> order.add("small"));
        release.complete(true);

        large.forEach(write -> assertThat(write).succeedsWithin(Duration.ofSeconds(20)));
        assertThat(small.get()).isTrue();
        assertThat(order).hasSize(5).startsWith("small");
    }

    @Test
    void aFaultyCommandFailsAloneAndLeavesNothing() throws Exception {
        occupyWriter();
        var first = queue(tx -> Notes.add(tx, 1));
        var faulty = queue(tx -> Notes.add(tx, 2) + Notes.add(tx, 2));
        var broken = queue(tx -> {
            Notes.add(tx, 3);
            throw new StackOverflowError();
        });
        var last = queue(tx -> Notes.add(tx, 4));
        release.complete(true);

        assertThatThrownBy(faulty::get).cause().isInstanceOf(ConstraintViolationException.class);
        assertThatThrownBy(broken::get).cause().isInstanceOf(StackOverflowError.class);
        assertThat(first.get() + last.get()).isEqualTo(5);
        assertThat(notes.ids()).containsExactly(1, 4);
    }

    @Test
    void aCommandThatCallsTheWriterFailsAtOnce() {
        assertThatThrownBy(() -> notes.write(_ -> notes.write(tx -> Notes.add(tx, 1))))
                .hasMessageContaining("would wait for itself");
    }

    @Test
    void aWriteBeyondTheLimitIsRefusedAtOnce() throws Exception {
        useWriter(1, Duration.ofMinutes(1));
        occupyWriter();
        var admitted = queue(tx -> Notes.add(tx, 1));

        assertThatThrownBy(() -> writer.write(Payer.NOBODY, tx -> Notes.add(tx, 2)))
                .hasMessageContaining("Too many writes");
        release.complete(true);
        assertThat(admitted.get()).isOne();
        assertThat(notes.ids()).containsExactly(1);
    }

    @Test
    void aWriteThatWaitedTooLongIsRefusedAndNeverRuns() throws Exception {
        useWriter(10, Duration.ofMillis(500));
        occupyWriter();

        assertThatThrownBy(() -> writer.write(Payer.NOBODY, tx -> Notes.add(tx, 1)))
                .hasMessageContaining("Nothing was changed");
        assertThatThrownBy(occupying::get).hasMessageContaining("may or may not");
        release.complete(true);
        writer.destroy();
        assertThat(notes.ids()).isEmpty();
    }

    @Test
    void closingFinishesTheWaitingWritesAndRefusesNewOnes() throws Exception {
        useWriter(10, Duration.ofMinutes(1));
        occupyWriter();
        var waiting = queue(tx -> Notes.add(tx, 1));
        release.complete(true);
        writer.destroy();

        assertThat(waiting.get()).isOne();
        assertThat(notes.ids()).containsExactly(1);
        assertThatThrownBy(() -> writer.write(Payer.NOBODY, tx -> Notes.add(tx, 3)))
                .hasMessageContaining("shutting down");
    }

    private void useWriter(int maxWaiting, Duration maxWait) {
        var settings = new StorageSettings("", new StorageSettings.Writes(maxWaiting, maxWait));
        writer = new Writer(
                notes.bean(Committer.class), notes.bean(Database.class), notes.bean(Pool.class), List.of(), settings);
    }

    /** Keeps the writer busy until the release, so that what is queued meanwhile forms one batch. */
    private void occupyWriter() {
        var begun = new CompletableFuture<Boolean>();
        occupying = queue(tx -> begun.complete(true) && release.join());
        begun.join();
    }

    private <T> FutureTask<T> queue(Command<T> command) {
        return queue(Scope.SMALL, command);
    }

    private <T> FutureTask<T> queue(Scope scope, Command<T> command) {
        var write = new FutureTask<>(() -> writer.write(Payer.NOBODY, scope, command));
        var caller = new Thread(write);
        caller.start();
        await().pollInterval(Duration.ofMillis(1))
                .until(() -> write.isDone() || caller.getState() == Thread.State.TIMED_WAITING);
        return write;
    }
}
