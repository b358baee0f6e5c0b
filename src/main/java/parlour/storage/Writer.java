package parlour.storage;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;

/**
 * The only way to change stored data. Commands run one after another, across all instances, so they need no locks.
 *
 * <p>A command shares its transaction and its entities with the others of its batch, and may be run again after a
 * rollback. So it loads what it changes, changes nothing but the database, throws a {@code Refusal} only before its
 * first change, and returns values rather than entities.
 */
@Component
public class Writer implements DisposableBean {

    /** Before a query Hibernate checks every entity of the batch for changes, so an endless batch would crawl. */
    private static final int MAX_BATCH = 128;

    private final Batches batches;
    private final BlockingQueue<Write<?>> waiting;
    private final Duration maxWait;
    private final Thread thread = new Thread(this::work, "writer");
    private volatile boolean closed;

    Writer(Batches batches, StorageSettings settings) {
        this.batches = batches;
        waiting = new LinkedBlockingQueue<>(settings.writes().maxWaiting());
        maxWait = settings.writes().maxWait();
        thread.setDaemon(true);
        thread.start();
    }

    /** Runs the command in a transaction, and returns its result or throws its failure once that is durable. */
    public <T> T write(Supplier<T> command) {
        if (isCurrentThread()) {
            return command.get();
        }
        if (closed) {
            throw Write.notSaved("The service is shutting down.");
        }
        var write = new Write<>(command);
        if (!waiting.offer(write)) {
            throw Write.notSaved("Too many writes are waiting.");
        }
        return write.await(maxWait);
    }

    /** Whether the caller is itself a command. */
    public boolean isCurrentThread() {
        return Thread.currentThread() == thread;
    }

    public void run(Runnable command) {
        write(() -> {
            command.run();
            return true;
        });
    }

    int waitingWrites() {
        return waiting.size();
    }

    private void work() {
        while (!closed || !waiting.isEmpty()) {
            var batch = nextBatch();
            if (!batch.isEmpty()) {
                batches.commit(batch);
            }
        }
    }

    private List<Write<?>> nextBatch() {
        var batch = new ArrayList<Write<?>>();
        try {
            var first = waiting.poll(100, TimeUnit.MILLISECONDS);
            if (first != null) {
                batch.add(first);
                waiting.drainTo(batch, MAX_BATCH - 1);
            }
        } catch (InterruptedException e) {
            // Not passed on: H2 closes its file under a thread that is marked as interrupted.
        }
        batch.removeIf(write -> !write.claim());
        return batch;
    }

    /** Finishes the writes that are waiting. */
    @Override
    public void destroy() throws InterruptedException {
        closed = true;
        thread.join(maxWait.toMillis());
    }
}
