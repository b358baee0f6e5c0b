package parlour.storage;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.problem.Problem;
import parlour.problem.Refusal;

/** One command on its way through the writer, and the answer that its caller waits for. */
final class Write<T> {

    private final Supplier<T> command;
    private final AtomicBoolean claimed = new AtomicBoolean();
    private final CompletableFuture<Supplier<T>> answer = new CompletableFuture<>();
    private @Nullable Supplier<T> outcome;

    Write(Supplier<T> command) {
        this.command = command;
    }

    static Refusal notSaved(String why) {
        return Problem.UNAVAILABLE.because(why + " Nothing was changed; try again shortly.");
    }

    static Refusal perhapsSaved() {
        return Problem.UNAVAILABLE.because("The database did not confirm this change, so it may or may not have been"
                + " saved. Check before you repeat it, or retry a move with the same Idempotency-Key.");
    }

    /** True for whoever asks first: the writer, to run it, or its caller, to withdraw it. */
    boolean claim() {
        return claimed.compareAndSet(false, true);
    }

    /** Runs the command and holds back its outcome, which means nothing until the transaction is durable. */
    void run() {
        try {
            T result = command.get();
            outcome = () -> result;
        } catch (Refusal e) {
            outcome = () -> {
                throw e;
            };
        }
    }

    void answer() {
        answer.complete(outcome);
    }

    void fail(Throwable failure) {
        answer.complete(() -> {
            if (failure instanceof Error error) {
                throw error;
            }
            throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
        });
    }

    /** Waits up to {@code patience} for the write's turn, and as long again if it has begun by then. */
    T await(Duration patience) {
        if (!isAnsweredWithin(patience)) {
            if (claim()) {
                throw notSaved("The service is too busy.");
            }
            if (!isAnsweredWithin(patience)) {
                throw perhapsSaved();
            }
        }
        return answer.join().get();
    }

    private boolean isAnsweredWithin(Duration patience) {
        try {
            answer.get(patience.toNanos(), TimeUnit.NANOSECONDS);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } catch (TimeoutException | ExecutionException e) {
            return false;
        }
    }
}
