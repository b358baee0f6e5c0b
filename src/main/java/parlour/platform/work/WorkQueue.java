package parlour.platform.work;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;
import parlour.platform.problem.Problem;
import parlour.platform.storage.write.Payer;

/** Keeps one kind of costly work to a share of the cores and a few request threads, so that no flood slows a move. */
public class WorkQueue {
    private static final int MAX_WAITING = 40;
    private static final long MAX_WAIT_SECONDS = 5;

    /** One piece of work may take a quarter of this. */
    private static final long HEAP_FOR_EACH = 128 << 20;

    private final String busy;
    private final int places;
    private final Semaphore working;

    /** Someone who waits or works. All at one address who have no token count as one. */
    private record Asker(String address, @Nullable Long account) {}

    private final List<Asker> admitted = new ArrayList<>();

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
        var asker = new Asker(ClientAddress.ofCaller().orElse(""), accountOfCaller());
        enter(asker);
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
            leave(asker);
        }
    }

    private static @Nullable Long accountOfCaller() {
        RequestAttributes request = RequestContextHolder.getRequestAttributes();
        return request != null
                        && request.getAttribute(Payer.class.getName(), RequestAttributes.SCOPE_REQUEST)
                                instanceof Payer payer
                ? payer.accountId()
                : null;
    }

    /** A flood leaves an eighth of the places to others at its address, such as classmates, and an eighth to everyone else. */
    private synchronized void enter(Asker asker) {
        long fromAddress = admitted.stream()
                .filter(other -> other.address().equals(asker.address()))
                .count();
        if (admitted.size() >= places
                || fromAddress >= places - places / 8
                || Collections.frequency(admitted, asker) >= places - places / 4) {
            throw Problem.UNAVAILABLE.because(busy);
        }
        admitted.add(asker);
    }

    private synchronized void leave(Asker asker) {
        admitted.remove(asker);
    }
}
