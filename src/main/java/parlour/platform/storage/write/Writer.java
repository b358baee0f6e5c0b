package parlour.platform.storage.write;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;
import org.springframework.util.Assert;
import parlour.platform.problem.Problem;
import parlour.platform.storage.Conflict;
import parlour.platform.storage.Database;
import parlour.platform.storage.Pool;
import parlour.platform.storage.StorageSettings;

/**
 * The only way to change stored data. Commands that arrive together share a transaction, and each caller is answered
 * once that is durable. H2 has one writing thread. PostgreSQL has several, as its time goes into round trips.
 */
@Component
public class Writer implements DisposableBean, MeterBinder {
    private static final int MAX_CONSTRAINT_RETRIES = 2;
    private static final long MAX_PAUSE_MILLIS = 400;

    /** No healthy transaction holds a row for this long. */
    private static final Duration LONG_LOCK = Duration.ofSeconds(1);

    private final Committer committer;
    private final Database database;
    private final List<SpaceLimit> limits;
    private final WriteQueue queue;
    private final Duration maxWait;
    private final List<Thread> threads;

    Writer(Committer committer, Database database, Pool pool, List<SpaceLimit> limits, StorageSettings settings) {
        this.committer = committer;
        this.database = database;
        this.limits = limits;

        maxWait = settings.writes().maxWait();
        // The rest of the pool is left to those who read.
        int count = database.isExclusive() ? 1 : Math.max(1, pool.getMaximumPoolSize() * 3 / 4);
        queue = new WriteQueue(settings.writes().maxWaiting(), count);
        Thread.Builder writers = Thread.ofPlatform().name("writer-", 1).daemon();
        threads = Stream.generate(() -> writers.start(this::work)).limit(count).toList();
    }

    public <T> T write(Payer payer, Command<T> command) {
        return write(payer, Scope.SMALL, command);
    }

    /** Runs the command in a transaction, and returns its result or throws its refusal once that is durable. */
    public <T> T write(Payer payer, Scope scope, Command<T> command) {
        Assert.state(
                !threads.contains(Thread.currentThread()), "A command that called the writer would wait for itself");
        long start = System.nanoTime();
        int violations = 0;
        for (boolean again = false; ; again = true) {
            var write = new Write<>(scope, again, batch -> new Transaction(batch, payer, limits).run(scope, command));
            queue.add(write);
            try {
                return write.await(maxWait);
            } catch (Write.RolledBack undone) {
                if (Conflict.isLock(undone.failure)) {
                    pauseForLock(Duration.ofNanos(System.nanoTime() - start));
                } else if (undone.alone
                        && !(Conflict.isConstraint(undone.failure) && violations++ < MAX_CONSTRAINT_RETRIES)) {
                    throw explain(undone.failure);
                }
            }
        }
    }

    /** The same for a command with no result. */
    public void run(Payer payer, Scope scope, Consumer<Transaction> command) {
        write(payer, scope, tx -> {
            command.accept(tx);
            return true;
        });
    }

    /** Returns once all that the caller has read is durable. On H2, a reader can see a commit just before its sync. */
    public void awaitDurable() {
        if (database.isExclusive()) {
            run(Payer.NOBODY, Scope.UPKEEP, _ -> {});
        }
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder("parlour.writes.waiting", this::waitingWrites).register(meters);
    }

    int waitingWrites() {
        return queue.size();
    }

    /** The caller waits on its own thread, so that a row that stays locked holds up no other write. */
    private void pauseForLock(Duration waited) {
        if (waited.compareTo(maxWait) >= 0) {
            throw Problem.UNAVAILABLE.because("storage.locked");
        }
        if (waited.compareTo(LONG_LOCK) >= 0) {
            database.releaseAbandonedLocks();
        }
        long longest = Math.min(MAX_PAUSE_MILLIS, waited.toMillis() / 4);
        LockSupport.parkNanos(
                TimeUnit.MILLISECONDS.toNanos(ThreadLocalRandom.current().nextLong(longest + 1)));
    }

    private static RuntimeException explain(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof Transaction.RefusedAfterChange refused) {
            return refused.refusal;
        }
        if (Conflict.isMissingParent(failure)) {
            // A command looks up everything that its rows refer to, except the player whose token it came with.
            return Problem.UNAUTHORIZED.because("storage.player-deleted");
        }
        return failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }

    private void work() {
        while (true) {
            try {
                if (!queue.serve(committer::commit)) {
                    return;
                }
            } catch (InterruptedException e) {
                // Not passed on: H2 closes its file under a thread that is marked as interrupted.
            }
        }
    }

    /** Finishes the writes that are waiting. */
    @Override
    public void destroy() throws InterruptedException {
        queue.close();
        long deadline = System.nanoTime() + maxWait.toNanos();
        for (Thread thread : threads) {
            TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
        }
    }
}
