package parlour.platform.work;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import parlour.platform.problem.Problem;

/** Keeps one kind of costly work to a share of the cores and a few request threads, so that no flood slows a move. */
public class WorkQueue {
    private static final int MAX_WAITING = 40;
    private static final long MAX_WAIT_SECONDS = 5;

    /** One piece of work may take a quarter of this. */
    private static final long HEAP_FOR_EACH = 128 << 20;

    private final String busy;
    private final int places;
    private final Semaphore working;

    /** The address of each caller who waits or works. */
    private final List<String> admitted = new ArrayList<>();

    /** Takes half of the cores, or as many as the heap has room for. */
    protected WorkQueue(String busy) {
        this(busy, share(Runtime.getRuntime()), MAX_WAITING);
    }

    /** {@code busy} is the key of what to tell a caller for whom there is no room. */
    protected WorkQueue(String busy, int atOnce, int maxWaiting) {
        this.busy = busy;
        places = atOnce + maxWaiting;
        working = new Semaphore(atOnce, true);
    }

    private static int share(Runtime machine) {
        return (int) Math.max(1, Math.min(machine.availableProcessors() / 2, machine.maxMemory() / HEAP_FOR_EACH));
    }

    /** Does the work on the caller's thread, when its turn has come. */
    public <T> T run(Supplier<T> work) {
        String address = ClientAddress.ofCaller().orElse("");
        enter(address);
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
            leave(address);
        }
    }

    /** A quarter of the places is kept from any one address, which leaves room for a class and none for a flood. */
    private synchronized void enter(String address) {
        if (admitted.size() >= places || Collections.frequency(admitted, address) >= places - places / 4) {
            throw Problem.UNAVAILABLE.because(busy);
        }
        admitted.add(address);
    }

    private synchronized void leave(String address) {
        admitted.remove(address);
    }
}
