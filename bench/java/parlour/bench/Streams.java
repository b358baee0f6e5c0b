package parlour.bench;

import static parlour.testing.PackagedJar.JAVA;

import java.io.IOException;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import parlour.testing.PackagedJar;
import tools.jackson.databind.json.JsonMapper;

/** How long after a mover's answer its event arrives, with 5,000 streams open on a 768 MB heap. */
record Streams(Client mover, Client follower) {

    /** One caller gets six sevenths of the streams that fit. */
    private static final Contender SERVICE =
            new Contender("768 MB heap", List.of(JAVA, "-Xmx768m", "-jar", "target/parlour.jar"));

    /** The service learns that a reader has left when a second heartbeat fails. */
    private static final Duration UNTIL_ROOM_IS_FREE = Duration.ofSeconds(8);

    private static final int STREAMS = 5_000;
    private static final int STALLED = 100;
    private static final int BATCH = 250;
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxy";
    private static final String OPTIONS = "{\"word\":\"" + LETTERS + "z\",\"shared\":true}";

    static void report() throws IOException, InterruptedException {
        try (PackagedJar service = SERVICE.start()) {
            Streams streams = between(service, service);
            streams.measure("5,000 games, just after the start", STREAMS, 200, 2000);
            streams.measure("100 games of 50", 100, 50, 250);
            streams.measure("One game", 1, 4, 20);
            streams.measure("5,000 games", STREAMS, 200, 1000);
            try (var stalled = new Listeners()) {
                streams.stall(stalled);
                streams.measure("5,000 games, and 100 stalled readers", STREAMS, 200, 1000);
            }
        }
    }

    static void reportAcrossInstances() throws IOException, SQLException, InterruptedException {
        String url = System.getProperty("postgres");
        if (url == null) {
            System.out.println("\nStreams across instances were not measured: give -Dpostgres=<JDBC URL>.");
            return;
        }
        try (var connection = DriverManager.getConnection(url);
                var statement = connection.createStatement()) {
            statement.execute("create schema if not exists bench_streams");
        }
        String database =
                "--spring.datasource.url=" + url + (url.contains("?") ? "&" : "?") + "currentSchema=bench_streams";
        try (PackagedJar one = SERVICE.start(database);
                PackagedJar other = SERVICE.start(database)) {
            between(one, other).measure("5,000 games, moved on another instance", STREAMS, 100, 800);
        }
    }

    private static Streams between(PackagedJar moved, PackagedJar followed) {
        System.out.println("\n| 5,000 streams of | Moves a second | Events | Median | p99 | The move's own median |");
        System.out.println("|---|--:|--:|--:|--:|--:|");
        return new Streams(
                new Client(moved, null, Client.JSON).signUp(Client.newName()),
                new Client(followed, null, Client.JSON).signUp(Client.newName()));
    }

    /** A quarter as many moves again come first, as a warm-up. */
    private void measure(String title, int gameCount, int perSecond, int moveCount)
            throws IOException, InterruptedException {
        List<String> games = newGames(gameCount);
        try (var listeners = new Listeners()) {
            for (int opened = 0; opened < STREAMS; opened += 50) {
                for (int i = opened; i < opened + 50; i++) {
                    listeners.follow(follower, games.get(i % gameCount));
                }
                for (int i = 0; i < 50; i++) {
                    listeners.next();
                }
            }
            int warmUp = moveCount / 4;
            Map<String, Long> answeredAt = new HashMap<>();
            var moves = new Timings();
            long start = System.nanoTime();
            for (int i = 0; i < warmUp + moveCount; i++) {
                TimeUnit.NANOSECONDS.sleep(start + TimeUnit.SECONDS.toNanos(i) / perSecond - System.nanoTime());
                String game = games.get(i % gameCount);
                int made = i / gameCount;
                moves.time(() -> mover.post(game + "/guesses", "{\"guess\":\"" + LETTERS.charAt(made) + "\"}"));
                if (i >= warmUp) {
                    answeredAt.put(game + " " + (made + 1), System.nanoTime());
                }
            }
            List<Double> delays = new ArrayList<>();
            for (int i = 0; i < (warmUp + moveCount) * (STREAMS / gameCount); i++) {
                Listeners.Arrival arrival = listeners.next();
                Long answered = answeredAt.get(arrival.game() + " " + arrival.moves());
                if (answered != null) {
                    delays.add(Math.max(0, arrival.at() - answered) / 1e6);
                }
            }
            Collections.sort(delays);
            System.out.printf(
                    "| %s | %d | %,d | %.1f ms | %.0f ms | %.1f ms |%n",
                    title,
                    perSecond,
                    delays.size(),
                    Timings.median(delays),
                    delays.get(delays.size() * 99 / 100),
                    moves.median());
        }
        Thread.sleep(UNTIL_ROOM_IS_FREE);
    }

    private List<String> newGames(int count) {
        List<String> games = new ArrayList<>();
        while (games.size() < count) {
            String batch = "{\"count\":" + Math.min(BATCH, count - games.size()) + ",\"options\":" + OPTIONS + "}";
            JsonMapper.shared()
                    .readTree(mover.post("/hangman/batch", batch))
                    .get("items")
                    .forEach(game -> games.add("/hangman/" + game.get("id").asString()));
        }
        return games;
    }

    /** A whole game fits into a socket's buffers, so these follow large standings that change until theirs are full. */
    private void stall(Listeners listeners) throws IOException, InterruptedException {
        String race =
                "/hangman/challenges/" + Client.idIn(mover.post("/hangman/challenges", "{\"rounds\":1,\"race\":true}"));
        for (int i = 0; i < 200; i++) {
            mover.signUp(Client.newName()).post(race + "/players", "{}");
        }
        for (int i = 0; i < STALLED; i++) {
            listeners.stall(follower, race);
        }
        for (int i = 0; i < 200; i++) {
            mover.signUp(Client.newName()).post(race + "/players", "{}");
            Thread.sleep(25);
        }
    }
}
