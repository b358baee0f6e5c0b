package parlour.bench;

import static org.awaitility.Awaitility.await;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import parlour.testing.PackagedJar;

/** Someone who makes a move and asks for {@code /livez} about a hundred times a second, until stopped. */
final class Bystander implements AutoCloseable {
    private static final int GUESSES = 100;

    private final Client client;
    private final Timings moves = new Timings();
    private final AtomicInteger failures = new AtomicInteger();
    private final Thread thread = new Thread(this::play);
    private volatile boolean stopped;

    Bystander(PackagedJar service) {
        client = new Client(service, null, Client.JSON);
        thread.start();
    }

    void stop() {
        stopped = true;
        await().atMost(Duration.ofMinutes(1)).until(() -> !thread.isAlive());
    }

    double p99Millis() {
        return moves.percentile(99);
    }

    int failures() {
        return failures.get();
    }

    private void play() {
        do {
            try {
                playOneGame();
            } catch (UncheckedIOException refused) {
                failures.incrementAndGet();
            }
        } while (!stopped);
    }

    private void playOneGame() {
        String id = Client.idIn(client.post("/mastermind", "{\"code\":\"1234\",\"maxGuesses\":" + GUESSES + "}"));
        for (int guess = 0; guess == 0 || (guess < GUESSES && !stopped); guess++) {
            moves.time(() -> client.post("/mastermind/" + id + "/guesses", "{\"guess\":\"1111\"}"));
            client.get("/livez");
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
    }

    @Override
    public void close() {
        stop();
    }
}
