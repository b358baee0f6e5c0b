package parlour.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import parlour.testing.AtOnce;
import parlour.testing.PackagedJar;

/**
 * The worst that one caller can do to a service with a 256 MB heap, while a bystander plays. Each comes from an address
 * of its own, by way of {@code X-Forwarded-For}. Only the limit on sign-ups is raised, to let a large field in.
 */
public final class Floods implements AutoCloseable {
    private static final String LARGEST_CHALLENGE = "{\"rounds\":10000}";
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /**
     * What one flood came to.
     *
     * @param answers how often the flooding caller got each status
     * @param failures the bystander's moves and health checks that were not answered with success
     */
    public record Effect(
            String flood, Map<Integer, Integer> answers, double bystanderP99, int failures, long bytesAdded) {}

    private interface Flood {
        void run() throws IOException, InterruptedException;
    }

    private final Path data = Contender.scratch();
    private final PackagedJar service;
    private final int divisor;
    private final Map<Integer, Integer> answers = new ConcurrentHashMap<>();
    private final List<Effect> effects = new ArrayList<>();

    /** The floods are this many times smaller than in full. */
    public Floods(int divisor) throws IOException {
        this.divisor = divisor;
        service = PackagedJar.launch(
                        List.of("-Xmx256m"),
                        "--parlour.data-dir=" + data,
                        "--server.forward-headers-strategy=native",
                        "--parlour.rate-limit.sign-ups-per-hour=20000")
                .awaitReady();
    }

    static void report() throws IOException, InterruptedException {
        try (var floods = new Floods(1)) {
            System.out.println(
                    "\n| Flood | Its answers | Bystander's p99 | Failures | File grew by |\n|---|---|--:|--:|--:|");
            floods.runAll()
                    .forEach(run -> System.out.printf(
                            "| %s | %s | %.0f ms | %d | %.1f MB |%n",
                            run.flood(), run.answers(), run.bystanderP99(), run.failures(), run.bytesAdded() / 1e6));
        }
    }

    public List<Effect> runAll() throws IOException, InterruptedException {
        String creator = signUp();
        String crowded = crowdedChallenge(creator);
        String hugeList = "{\"words\":[" + "\"a\",".repeat(261_999) + "\"a\"]}";
        watch(
                "60 challenges of 10,000 rounds at once",
                () -> atOnce(60, () -> send("POST /hangman/challenges", creator, LARGEST_CHALLENGE)));
        watch("40 lists of 262,000 words at once", () -> atOnce(40, () -> send("POST /hangman", null, hugeList)));
        watch("200 uploads of a byte every 8 s", this::uploadSlowly);
        watch(
                "150 standings of 10,000 players at once",
                () -> atOnce(150, () -> send("GET " + crowded + "?limit=10000", null, "")));
        watch(
                "100 challenges of 10,000 rounds in turn",
                () -> repeat(100, () -> send("POST /hangman/challenges", creator, LARGEST_CHALLENGE)));
        watch("Deleting their creator", () -> send("DELETE /players/me", creator, ""));
        watch(
                "Such challenges under new names, until refused",
                () -> repeat(1000, () -> send("POST /hangman/challenges", signUp(), LARGEST_CHALLENGE)));
        watch(
                "Batches of games, until refused",
                () -> repeat(2000, () -> send("POST /hangman/batch", null, "{\"count\":256}")));
        return effects;
    }

    private void watch(String name, Flood flood) throws IOException, InterruptedException {
        answers.clear();
        long before = Files.size(data.resolve("parlour.mv.db"));
        try (var bystander = new Bystander(service)) {
            flood.run();
            bystander.stop();
            long added = Files.size(data.resolve("parlour.mv.db")) - before;
            effects.add(new Effect(name, new TreeMap<>(answers), bystander.p99Millis(), bystander.failures(), added));
        }
    }

    private String crowdedChallenge(String creator) {
        var anyone = new Client(service, null, Client.JSON);
        String path = "/hangman/challenges/"
                + Client.idIn(new Client(service, creator, Client.JSON).post("/hangman/challenges", "{\"rounds\":1}"));
        AtOnce.times(
                4,
                thread -> IntStream.range(0, 2500 / divisor)
                        .map(i -> anyone.signUp(Client.newName())
                                .post(path + "/games", "{}")
                                .length())
                        .sum());
        return path;
    }

    private void uploadSlowly() throws IOException, InterruptedException {
        List<Socket> uploads = new ArrayList<>();
        try {
            for (int i = 0; i < 200 / divisor; i++) {
                uploads.add(new Socket(InetAddress.getLoopbackAddress(), service.port()));
                uploads.get(i)
                        .getOutputStream()
                        .write(
                                "POST /hangman HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{"
                                        .getBytes(UTF_8));
            }
            Thread.sleep(8000 / divisor);
        } finally {
            for (Socket upload : uploads) {
                upload.close();
            }
        }
    }

    private void atOnce(int callers, Supplier<Integer> request) {
        AtOnce.times(callers / divisor, i -> request.get());
    }

    /** Stops at the first refusal. */
    private void repeat(int times, Supplier<Integer> request) {
        int done = 0;
        while (done < times / divisor / divisor && request.get() < 300) {
            done++;
        }
    }

    private String signUp() {
        return new Client(service, null, Client.JSON).signUp(Client.newName()).token();
    }

    private int send(String request, String token, String json) {
        String[] parts = request.split(" ", 2);
        var http = HttpRequest.newBuilder(service.uri(parts[1]))
                .method(parts[0], HttpRequest.BodyPublishers.ofString(json))
                .header("Content-Type", Client.JSON)
                .header("X-Forwarded-For", "192.0.2." + effects.size());
        if (token != null) {
            http.header("Authorization", "Bearer " + token);
        }
        int status = HTTP.sendAsync(http.build(), HttpResponse.BodyHandlers.discarding())
                .join()
                .statusCode();
        answers.merge(status, 1, Integer::sum);
        return status;
    }

    @Override
    public void close() {
        service.close();
    }
}
