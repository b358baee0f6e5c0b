package parlour.coaching;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import parlour.problem.Problem;
import parlour.problem.Refusal;

/** Keeps the coach to half of the cores and a few request threads, so that no flood of questions slows a move. */
@Component
public class CoachQueue {

    private static final int MAX_WAITING = 40;
    private static final long MAX_WAIT_SECONDS = 5;

    private final Semaphore admitted;
    private final Semaphore thinking;

    CoachQueue() {
        this(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), MAX_WAITING);
    }

    CoachQueue(int atOnce, int maxWaiting) {
        admitted = new Semaphore(atOnce + maxWaiting);
        thinking = new Semaphore(atOnce, true);
    }

    <T> T ask(Supplier<T> question) {
        if (!admitted.tryAcquire()) {
            throw busy();
        }
        try {
            if (!thinking.tryAcquire(MAX_WAIT_SECONDS, TimeUnit.SECONDS)) {
                throw busy();
            }
            try {
                return question.get();
            } finally {
                thinking.release();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw busy();
        } finally {
            admitted.release();
        }
    }

    private static Refusal busy() {
        return Problem.UNAVAILABLE.because("The coach is busy. Ask again shortly.");
    }
}
