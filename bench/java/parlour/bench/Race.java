package parlour.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import parlour.testing.AtOnce;
import parlour.testing.PackagedJar;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A class and then a school in a race, from one address, under the default limits, on a 256 MB heap. All join in the same
 * instant and do not try again. Each then follows the standings and moves every three seconds, while a projector shows
 * every row.
 */
record Race(Client host, String path) {
    /** Each letter is five percent of it, so a row's progress tells how many moves it shows. */
    private static final String WORD = "abcdefghijklmnopqrst";

    private static final int PERCENT_A_MOVE = 100 / WORD.length();
    private static final int WARM_UP_MOVES = 3;
    private static final int MOVES = 15;
    private static final Duration BETWEEN_MOVES = Duration.ofSeconds(3);

    private record Move(String name, int number) {}

    static void report() throws IOException {
        report(30, 300);
    }

    static void report(int... fields) throws IOException {
        System.out.println(
                "\n| Guests | Let in | The last after | Moves | From sending a move to the projector, median | p99 |");
        System.out.println("|--:|--:|--:|--:|--:|--:|");
        for (int guests : fields) {
            try (var service = PackagedJar.launch(List.of("-Xmx256m"), "--parlour.data-dir=" + Contender.scratch())
                    .awaitReady()) {
                Client host = new Client(service, null, Client.JSON).signUp(Client.newName());
                String race = host.post("/hangman/challenges", "{\"race\":true,\"words\":[\"" + WORD + "\"]}");
                new Race(host, "/hangman/challenges/" + Client.idIn(race)).run(guests);
            }
        }
    }

    private void run(int count) {
        var joining = new Timings();
        List<Client> guests = joining.time(() -> AtOnce.times(count, this::join));
        Map<Move, CompletableFuture<Long>> shownAt = new ConcurrentHashMap<>();
        HttpClient screens =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        Stream<String> projector = screens.sendAsync(following(host, 500), BodyHandlers.ofLines())
                .join()
                .body();
        Thread.startVirtualThread(() -> watch(projector, shownAt));
        var phones = guests.stream()
                .filter(Objects::nonNull)
                .map(guest -> screens.sendAsync(following(guest, 10), BodyHandlers.discarding()))
                .toList();
        host.post(path + "/start", "{}");
        long start = System.nanoTime() + BETWEEN_MOVES.plusSeconds(1).toNanos();

        List<Double> delays = AtOnce.times(
                        count,
                        i -> guests.get(i) == null
                                ? List.<Double>of()
                                : play(guests.get(i), name(i), start + BETWEEN_MOVES.toNanos() * i / count, shownAt))
                .stream()
                .flatMap(List::stream)
                .sorted()
                .toList();
        if (phones.stream().anyMatch(CompletableFuture::isDone)) {
            throw new IllegalStateException("A guest's stream was refused, or ended");
        }
        screens.shutdownNow();
        System.out.printf(
                "| %d | %d | %.1f s | %,d | %.0f ms | %.0f ms |%n",
                count,
                phones.size(),
                joining.median() / 1000,
                delays.size(),
                Timings.median(delays),
                delays.get(delays.size() * 99 / 100));
    }

    /** Null for one who is refused. */
    private Client join(int guest) {
        var stranger = new Client(host.service(), null, Client.JSON);
        try {
            return stranger.withTokenFrom(
                    stranger.post(path + "/guests", "{\"name\":\"" + name(guest) + "\",\"pin\":\"2580\"}"));
        } catch (UncheckedIOException _) {
            return null;
        }
    }

    /** The milliseconds from each move until it showed. */
    private List<Double> play(Client guest, String name, long start, Map<Move, CompletableFuture<Long>> shownAt) {
        waitUntil(start);
        String game = "/hangman/" + Client.idIn(guest.post(path + "/games", "{}"));
        List<Double> delays = new ArrayList<>();
        for (int number = 1; number <= MOVES; number++) {
            waitUntil(start + BETWEEN_MOVES.toNanos() * number);
            long sent = System.nanoTime();
            guest.post(game + "/guesses", "{\"guess\":\"" + WORD.charAt(number - 1) + "\"}");
            long shown = shownAt.computeIfAbsent(new Move(name, number), _ -> new CompletableFuture<>())
                    .orTimeout(30, TimeUnit.SECONDS)
                    .join();
            if (number > WARM_UP_MOVES) {
                delays.add((shown - sent) / 1e6);
            }
        }
        return delays;
    }

    private static void watch(Stream<String> lines, Map<Move, CompletableFuture<Long>> shownAt) {
        try {
            lines.filter(line -> line.startsWith("data:")).forEach(line -> {
                long now = System.nanoTime();
                for (JsonNode row : JsonMapper.shared()
                        .readTree(line.substring("data:".length()))
                        .get("standings")) {
                    var move = new Move(
                            row.get("name").asString(),
                            row.at("/progress/percent").asInt(0) / PERCENT_A_MOVE);
                    shownAt.computeIfAbsent(move, _ -> new CompletableFuture<>())
                            .complete(now);
                }
            });
        } catch (UncheckedIOException _) {
            // The race is over. Had the stream broken before, a move would wait in vain and stop the benchmark.
        }
    }

    private HttpRequest following(Client reader, int rows) {
        return HttpRequest.newBuilder(host.service().uri(path + "/events?limit=" + rows))
                .header("Authorization", "Bearer " + reader.token())
                .build();
    }

    private static String name(int guest) {
        return "Pupil " + (guest + 1);
    }

    private static void waitUntil(long nanoTime) {
        while (System.nanoTime() < nanoTime) {
            LockSupport.parkNanos(nanoTime - System.nanoTime());
        }
    }
}
