package parlour.bench;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import parlour.testing.PackagedJar;

/** How long after their time is up 10,000 games, which all end within one second, are in their players' records. */
final class Expiry {
    private static final int PLAYERS = 100;
    private static final int GAMES_EACH = 100;
    private static final Duration AHEAD = Duration.ofSeconds(15);

    private Expiry() {}

    static void report() throws IOException, InterruptedException {
        try (PackagedJar service = Contender.SMALL_HEAP.start()) {
            List<Client> players = Stream.generate(
                            () -> new Client(service, null, Client.JSON).signUp(Client.newName()))
                    .limit(PLAYERS)
                    .toList();
            System.out.println("\n| 10,000 time-outs | After the last of them |\n|---|--:|");
            for (int round = 1; round <= 3; round++) {
                Instant end = Instant.now().plus(AHEAD);
                players.forEach(player -> player.post(
                        "/hangman/batch",
                        "{\"count\":%d,\"options\":{\"timeLimit\":%d}}"
                                .formatted(
                                        GAMES_EACH,
                                        Duration.between(Instant.now(), end).toSeconds())));
                Thread.sleep(Duration.between(Instant.now(), end));
                for (Client player : players) {
                    while (!player.get("/players/me").contains("\"lost\":" + round * GAMES_EACH)) {
                        Thread.sleep(50);
                    }
                }
                System.out.printf(
                        "| Round %d | %d ms |%n",
                        round, Duration.between(end, Instant.now()).toMillis());
            }
        }
    }
}
