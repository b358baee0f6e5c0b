package parlour.storage;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The writes that wait for the writer. Small ones, such as a person's move, never queue behind large ones. */
final class WriteQueue {
    private static final int MAX_SMALL_IN_BATCH = 128;

    /** The rows after which a batch takes no further large write, so that the next small one waits only briefly. */
    private static final int ENOUGH_LARGE_ROWS = 512;

    private final int capacity;
    private final Deque<Write<?>> small = new ArrayDeque<>();
    private final Deque<Write<?>> large = new ArrayDeque<>();
    private boolean lastWasAlone;
    private boolean closed;

    WriteQueue(int capacity) {
        this.capacity = capacity;
    }

    synchronized void add(Write<?> write) {
        if (closed) {
            throw Write.notSaved("The service is shutting down.");
        }
        if (size() >= capacity) {
            throw Write.notSaved("Too many writes are waiting.");
        }
        (write.isAlone() || write.scope().size() > 1 ? large : small).add(write);
        wakeOne();
    }

    /** Waits for the writes of the next transaction. Empty once the queue is closed and drained. */
    synchronized List<Write<?>> nextBatch() throws InterruptedException {
        List<Write<?>> batch = new ArrayList<>();
        while (batch.isEmpty() && !(closed && size() == 0)) {
            if (size() == 0) {
                wait();
            } else {
                fill(batch);
                batch.removeIf(write -> !write.claim());
            }
        }
        if (size() > 0) {
            wakeOne();
        }
        return batch;
    }

    synchronized int size() {
        return small.size() + large.size();
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }

    /** A write that needs its own transaction takes turns with the small ones. */
    private void fill(List<Write<?>> batch) {
        lastWasAlone = !large.isEmpty() && large.element().isAlone() && (small.isEmpty() || !lastWasAlone);
        if (lastWasAlone) {
            batch.add(large.remove());
            return;
        }
        while (!small.isEmpty() && batch.size() < MAX_SMALL_IN_BATCH) {
            batch.add(small.remove());
        }
        for (int rows = 0;
                rows < ENOUGH_LARGE_ROWS && !large.isEmpty() && !large.element().isAlone(); ) {
            rows += large.element().scope().size();
            batch.add(large.remove());
        }
    }

    /** Any of the waiting threads will do, and it wakes the next if it leaves writes behind. */
    private void wakeOne() {
        notify();
    }
}
