package parlour.platform.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.PackagedJar;

/** Real {@code kill -9}s. {@code -Dkills=N} makes a longer run. */
class KillIT {

    private static final int KILLS = Integer.getInteger("kills", 3);
    private static final int KILLS_PER_DATABASE = 10;
    private static final int CLIENTS = 8;

    private final Random random = new Random();
    private final AtomicInteger writes = new AtomicInteger();

    /** The guesses answered so far, in each game that was played since the last start. */
    private final Map<String, Integer> answered = new ConcurrentHashMap<>();

    @Test
    void noAnsweredMoveIsLostAndEachFinishedGameCountsOnce(@TempDir Path root) throws InterruptedException {
        for (int done = 0; done < KILLS; done += KILLS_PER_DATABASE) {
            int kills = Math.min(KILLS_PER_DATABASE, KILLS - done);
            killRepeatedly(root.resolve("after-" + done), kills);
            System.out.printf("%d kills under load, %d answered writes, none lost%n", done + kills, writes.get());
        }
    }

    private void killRepeatedly(Path data, int kills) throws InterruptedException {
        try (var jar = launch(data)) {
            await().atMost(Duration.ofMinutes(3)).until(() -> Files.exists(data.resolve("parlour.mv.db")));
            // Somewhere in the creation of the database and its schema.
            Thread.sleep(random.nextInt(1500));
        }
        String token = null;
        int finished = 0;
        for (int start = 0; start <= kills; start++) {
            try (var jar = launch(data).awaitReady()) {
                token = token == null ? new Api(jar).signUp("survivor") : token;
                var api = new Api(jar, token);
                finished += checkAndCountFinished(api);
                assertThat(api.played()).isEqualTo(finished);
                if (start < kills) {
                    killUnderLoad(api);
                }
            }
        }
    }

    private static PackagedJar launch(Path data) {
        return PackagedJar.launch(PackagedJar.SHORT_LIVED, "--parlour.data-dir=" + data, Api.NO_RATE_LIMIT);
    }

    private int checkAndCountFinished(Api api) {
        var stored = new ArrayList<Integer>();
        answered.forEach((game, guesses) -> {
            stored.add(api.guesses(game));
            // The guess under way at the kill may have been stored too.
            assertThat(stored.get(stored.size() - 1)).as(game).isBetween(guesses, guesses + 1);
        });
        answered.clear();
        return (int) stored.stream().filter(guesses -> guesses == Api.GUESSES).count();
    }

    private void killUnderLoad(Api api) {
        int enough = writes.get() + 120 + random.nextInt(300);
        List<CompletableFuture<Void>> clients = IntStream.range(0, CLIENTS)
                .mapToObj(i -> CompletableFuture.runAsync(() -> playUntilKilled(api), job -> new Thread(job).start()))
                .toList();
        await().atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(5))
                .until(() -> writes.get() >= enough || clients.stream().anyMatch(CompletableFuture::isDone));
        api.jar().kill();
        clients.forEach(CompletableFuture::join);
        assertThat(writes).hasValueGreaterThanOrEqualTo(enough);
    }

    private void playUntilKilled(Api api) {
        try {
            while (true) {
                var game = api.newGame();
                for (int guesses = 0; guesses <= Api.GUESSES; guesses++) {
                    answered.put(game, guesses);
                    writes.incrementAndGet();
                    if (guesses < Api.GUESSES) {
                        api.guess(game).ok();
                    }
                }
            }
        } catch (UncheckedIOException killed) {
            // The service is gone.
        }
    }
}
