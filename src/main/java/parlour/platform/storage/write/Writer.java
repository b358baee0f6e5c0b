package parlour.platform.storage.write;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import parlour.platform.problem.Outcome;
import parlour.platform.problem.Problem;
import parlour.platform.storage.Conflict;
import parlour.platform.storage.Database;
import parlour.platform.storage.Pool;
import parlour.platform.storage.StorageSettings;

/**
 * The only way to change stored data. Commands that arrive together share a transaction, and each caller is answered
 * once that is durable. H2 has one writing thread. PostgreSQL has several, as its time goes into round trips.
 *
 * <p>A command may be run again after a rollback. So it locks what it changes, changes nothing but the database, and
 * returns values rather than entities. If it throws a {@link Refusal}, nothing that it did is stored.
 */
@Component
public class Writer implements DisposableBean, MeterBinder {
    private static final int MAX_CONSTRAINT_RETRIES = 2;
    private static final long MAX_PAUSE_MILLIS = 400;

    /** No healthy transaction holds a row for this long. */
    private static final Duration LONG_LOCK = Duration.ofSeconds(1);

    private final Batches batches;
    private final Database database;
    private final List<Room.Source> rooms;
    private final WriteQueue queue;
    private final Duration maxWait;
    private final List<Thread> threads;

    Writer(Batches batches, Database database, Pool pool, List<Room.Source> rooms, StorageSettings settings) {
        this.batches = batches;
        this.database = database;
        this.rooms = rooms;

        maxWait = settings.writes().maxWait();
        // The rest of the pool is left to those who read.
        int count = database.isExclusive() ? 1 : Math.max(1, pool.getMaximumPoolSize() * 3 / 4);
        queue = new WriteQueue(settings.writes().maxWaiting(), count);
        var factory = new CustomizableThreadFactory("writer-");
        factory.setDaemon(true);
        threads = Stream.generate(() -> factory.newThread(this::work))
                .limit(count)
                .toList();
        threads.forEach(Thread::start);
    }

    public <T> T write(Supplier<T> command) {
        return write(Scope.SMALL, command);
    }

    /** Runs the command in a transaction, and returns its result or throws its refusal once that is durable. */
    public <T> T write(Scope scope, Supplier<T> command) {
        if (batches.isRunningCommand()) {
            return command.get();
        }
        List<Room> callersRooms = rooms.stream().map(Room.Source::forCaller).toList();
        long start = System.nanoTime();
        int violations = 0;
        for (boolean again = false; ; again = true) {
            var write = new Write<>(scope, again, () -> batches.attempt(scope, callersRooms, command));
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

    public void run(Runnable command) {
        run(Scope.SMALL, command);
    }

    public void run(Scope scope, Runnable command) {
        write(scope, () -> {
            command.run();
            return true;
        });
    }

    /** Returns once all that the caller has read is durable. On H2, a reader can see a commit just before its sync. */
    public void awaitDurable() {
        if (database.isExclusive()) {
            run(Scope.EMPTY, () -> {});
        }
    }

    /** Within a command: runs a part of it that may be refused while the rest goes on. */
    public <T> Outcome<T> attempt(Supplier<T> part) {
        return batches.attempt(part);
    }

    /** Within a command: has the event published once the command is durable, and never if it is rolled back. */
    public void publishWhenDurable(Object event) {
        batches.publishWhenDurable(event);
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
            throw Write.notSaved("Another change to the same data has not finished.");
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
        if (failure instanceof Batches.RefusedAfterChange refused) {
            return refused.refusal;
        }
        if (Conflict.isMissingParent(failure)) {
            // A command looks up everything that its rows refer to, except the player whose token it came with.
            return Problem.UNAUTHORIZED.because("This token's player has been deleted.");
        }
        return failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }

    private void work() {
        while (true) {
            try {
                if (!queue.serve(batches::commit)) {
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
