package parlour.platform.storage.write;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Outcome;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;

/** One command on its way through the writer, and the answer that its caller waits for. */
final class Write<T> {
    /** The write was undone with its transaction, and may be tried again. */
    static final class RolledBack extends RuntimeException {
        final Throwable failure;

        /** Whether no other command was in the transaction, so that the failure is this one's. */
        final boolean alone;

        RolledBack(Throwable failure, boolean alone) {
            super(null, failure, false, false);
            this.failure = failure;
            this.alone = alone;
        }
    }

    private final Scope scope;
    private final boolean alone;
    private final Function<Batch, Outcome<T>> command;
    private final AtomicBoolean claimed = new AtomicBoolean();
    private final CompletableFuture<Supplier<T>> answer = new CompletableFuture<>();
    private @Nullable Outcome<T> outcome;

    Write(Scope scope, boolean alone, Function<Batch, Outcome<T>> command) {
        this.scope = scope;
        this.alone = alone || scope.isBulk();
        this.command = command;
    }

    static Refusal perhapsSaved() {
        return Problem.UNAVAILABLE.because("storage.perhaps-saved");
    }

    Scope scope() {
        return scope;
    }

    /** Whether it needs a transaction to itself. */
    boolean isAlone() {
        return alone;
    }

    boolean isLarge() {
        return alone || scope.size() > 1;
    }

    /** True for whoever asks first: the writer, to run it, or its caller, to withdraw it. */
    boolean claim() {
        return claimed.compareAndSet(false, true);
    }

    /** Runs the command and holds back its outcome, which means nothing until the transaction is durable. */
    void run(Batch batch) {
        outcome = command.apply(batch);
    }

    void answer() {
        answer.complete(requireNonNull(outcome)::get);
    }

    void fail(RuntimeException failure) {
        answer.complete(() -> {
            throw failure;
        });
    }

    /** Waits up to {@code patience} for the write's turn, and as long again if it has begun by then. */
    T await(Duration patience) {
        if (!isAnsweredWithin(patience)) {
            if (claim()) {
                throw Problem.UNAVAILABLE.because("storage.busy");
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
