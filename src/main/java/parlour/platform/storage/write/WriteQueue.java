package parlour.platform.storage.write;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import parlour.platform.problem.Problem;

/** The writes that wait for the writer's threads. Small ones, such as a person's move, never queue behind large ones. */
final class WriteQueue {
    private static final int MAX_SMALL_IN_BATCH = 128;

    /** The rows after which a batch takes no further large write, so that the next small one waits only briefly. */
    private static final int ENOUGH_LARGE_ROWS = 512;

    private final int capacity;
    private final Lock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();
    private final Pace pace = new Pace();
    private final Deque<Write<?>> small = new ArrayDeque<>();
    private final Deque<Write<?>> large = new ArrayDeque<>();
    private int freeThreads;

    /** Whether a thread is waiting for the {@link Pace}, and so will come back for the small writes by itself. */
    private boolean gathering;

    private boolean lastWasAlone;
    private boolean closed;

    WriteQueue(int capacity, int threads) {
        this.capacity = capacity;
        this.freeThreads = threads;
    }

    void add(Write<?> write) {
        lock.lock();
        try {
            if (closed) {
                throw Problem.UNAVAILABLE.because("storage.shutting-down");
            }
            if (size() >= capacity) {
                throw Problem.UNAVAILABLE.because("storage.queue-full");
            }
            (write.isLarge() ? large : small).add(write);
            if (!gathering || write.isLarge() || goesAhead(write)) {
                changed.signal();
            }
        } finally {
            lock.unlock();
        }
    }

    /** Waits for the writes of the next transaction, and has them committed. False once the queue is closed and drained. */
    boolean serve(Consumer<List<Write<?>>> commit) throws InterruptedException {
        List<Write<?>> batch = nextBatch();
        if (batch.isEmpty()) {
            return false;
        }
        long start = System.nanoTime();
        try {
            commit.accept(batch);
        } finally {
            ended(batch, System.nanoTime() - start);
        }
        return true;
    }

    int size() {
        lock.lock();
        try {
            return small.size() + large.size();
        } finally {
            lock.unlock();
        }
    }

    void close() {
        lock.lock();
        try {
            closed = true;
            changed.signalAll();
        } finally {
            lock.unlock();
        }
    }

    private List<Write<?>> nextBatch() throws InterruptedException {
        List<Write<?>> batch = new ArrayList<>();
        lock.lock();
        try {
            while (batch.isEmpty() && !(closed && size() == 0)) {
                long now = System.nanoTime();
                if (takeWhatIsDue(batch, now)) {
                    batch.removeIf(write -> !write.claim());
                } else if (small.isEmpty() || gathering) {
                    changed.await();
                } else {
                    gathering = true;
                    try {
                        changed.awaitNanos(pace.nanosLeft(now));
                    } finally {
                        gathering = false;
                    }
                }
            }
            freeThreads--;
            // Any of the waiting threads will do, and it wakes the next if it leaves writes behind.
            if (closed || size() > 0) {
                changed.signal();
            }
            return batch;
        } finally {
            lock.unlock();
        }
    }

    private boolean takeWhatIsDue(List<Write<?>> batch, long now) {
        if (!large.isEmpty()) {
            fill(batch);
        } else if (!takeThoseThatGoAhead(batch) && !small.isEmpty() && (closed || pace.nanosLeft(now) <= 0)) {
            fill(batch);
            pace.began(now, batch.size());
        }
        return !batch.isEmpty();
    }

    private boolean takeThoseThatGoAhead(List<Write<?>> batch) {
        return small.removeIf(write -> goesAhead(write) && batch.size() < MAX_SMALL_IN_BATCH && batch.add(write));
    }

    /** Any command but a move has queries of its own, which a batch of moves would have to wait for. */
    private boolean goesAhead(Write<?> write) {
        return freeThreads > 1 && !write.scope().isMove();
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

    private void ended(List<Write<?>> batch, long nanos) {
        lock.lock();
        try {
            freeThreads++;
            if (batch.stream().allMatch(write -> write.scope().isMove() && !write.isLarge())) {
                pace.ended(nanos);
            }
        } finally {
            lock.unlock();
        }
    }
}
