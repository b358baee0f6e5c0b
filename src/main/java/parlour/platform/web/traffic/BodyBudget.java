package parlour.platform.web.traffic;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import parlour.platform.problem.Problem;
import parlour.platform.web.input.InputFaults;

/** How many bytes of large bodies may be worked on at once. The others wait their turn, in order. */
final class BodyBudget {

    /** A list of one-letter words takes some 30 times its length once it is objects. That may be a quarter of the heap. */
    private static final int HEAP_PER_BYTE = 120;

    private static final int MAX_WAITING = 64;
    private static final int MAX_WAIT_SECONDS = 10;

    private final Semaphore bytes;

    BodyBudget() {
        long share = Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE;
        bytes = new Semaphore(Math.clamp(share, InputFaults.MAX_BODY_BYTES, Integer.MAX_VALUE), true);
    }

    void take(int size) {
        try {
            if (bytes.getQueueLength() < MAX_WAITING && bytes.tryAcquire(size, MAX_WAIT_SECONDS, TimeUnit.SECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw Problem.UNAVAILABLE.because("busy.large-bodies");
    }

    void giveBack(int size) {
        bytes.release(size);
    }
}
