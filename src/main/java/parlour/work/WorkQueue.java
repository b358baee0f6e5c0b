package parlour.work;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import parlour.problem.Problem;

/** Keeps one kind of costly work to a share of the cores and a few request threads, so that no flood slows a move. */
public class WorkQueue {
    private static final int MAX_WAITING = 40;
    private static final long MAX_WAIT_SECONDS = 5;

    private final String busy;
    private final Semaphore admitted;
    private final Semaphore working;

    /** Takes half of the cores. */
    protected WorkQueue(String busy) {
        this(busy, Math.max(1, Runtime.getRuntime().availableProcessors() / 2), MAX_WAITING);
    }

    /** {@code busy} is what to tell a caller for whom there is no room. */
    protected WorkQueue(String busy, int atOnce, int maxWaiting) {
        this.busy = busy;
        admitted = new Semaphore(atOnce + maxWaiting);
        working = new Semaphore(atOnce, true);
    }

    /** Does the work on the caller's thread, when its turn has come. */
    public <T> T run(Supplier<T> work) {
        if (!admitted.tryAcquire()) {
            throw Problem.UNAVAILABLE.because(busy);
        }
        try {
            if (!working.tryAcquire(MAX_WAIT_SECONDS, TimeUnit.SECONDS)) {
                throw Problem.UNAVAILABLE.because(busy);
            }
            try {
                return work.get();
            } finally {
                working.release();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Problem.UNAVAILABLE.because(busy);
        } finally {
            admitted.release();
        }
    }
}
