package parlour.platform.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import parlour.platform.storage.write.Notes;
import parlour.testing.PackagedJar;

/** What an operator does to the packaged jar. A start is slow, so each test makes the most of one. */
class OperationsIT {

    @TempDir
    Path data;

    @Test
    void aServiceIsProbedGuardedBackedUpAndRestored(@TempDir Path restored) throws IOException {
        String token;
        String game;
        try (var jar = PackagedJar.start("--parlour.data-dir=" + data)) {
            token = new Api(jar).signUp("operator");
            var api = new Api(jar, token);
            game = api.newGame();
            api.guess(game).ok();

            api.get("/v3/api-docs").ok();
            showsHealthAndNothingElse(new Api(jar));
            assertStartFails(data, "is in use by another process");
            var request = Files.createFile(data.resolve("backups/monday.request"));
            await().atMost(Duration.ofSeconds(30)).until(() -> Files.notExists(request));
            assertThat(jar.log()).doesNotContain(token, Api.CODE, "WARN", "ERROR");
        }

        Files.copy(data.resolve("backups/monday.mv.db"), restored.resolve("parlour.mv.db"));
        int port = PackagedJar.freePort();
        try (var jar = PackagedJar.start(
                "--parlour.data-dir=" + restored,
                "--spring.profiles.active=metrics",
                "--management.server.port=" + port)) {
            assertThat(new Api(jar, token).guesses(game)).isOne();
            showsMetricsOnlyOn(port, new Api(jar));
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java can send no SIGTERM there")
    void theStartEndsWithTheAddressAndSigtermLetsARequestFinish() throws IOException {
        try (var jar = PackagedJar.start("--parlour.data-dir=" + data)) {
            assertThat(jar.log().strip()).endsWith("Ready to play at " + jar.uri("/"));

            finishesARequestUnderWayAfterSigterm(jar);
            assertThat(jar.log()).doesNotContain("ERROR");
        }
    }

    @Test
    void aDamagedFileStopsTheStartAndIsLeftAsItWas() throws IOException {
        try (var notes = new Notes("--parlour.data-dir=" + data)) {
            notes.run(tx -> Notes.add(tx, 1));
        }
        var file = data.resolve("parlour.mv.db");
        var damaged = Arrays.copyOf(Files.readAllBytes(file), 2 * 4096 + 4096 / 2);
        Files.write(file, damaged);

        assertStartFails(data, file + " is damaged");
        assertThat(file).hasBinaryContent(damaged);
    }

    private static void assertStartFails(Path data, String message) {
        try (var jar = PackagedJar.launch(PackagedJar.SHORT_LIVED, "--parlour.data-dir=" + data)) {
            assertThat(jar.awaitExit()).isOne();
            assertThat(jar.log())
                    .contains("APPLICATION FAILED TO START", message)
                    .doesNotContain("\tat ");
        }
    }

    private static void showsHealthAndNothingElse(Api api) {
        for (var path : List.of(
                "/actuator/health", "/actuator/health/liveness", "/actuator/health/readiness", "/livez", "/readyz")) {
            assertThat(api.get(path).ok().path("status").asString()).isEqualTo("UP");
        }
        for (var path : List.of("/actuator", "/actuator/env", "/actuator/prometheus", "/h2-console")) {
            assertThat(api.get(path).status()).as(path).isEqualTo(404);
        }
    }

    private static void showsMetricsOnlyOn(int port, Api api) {
        var metrics = URI.create("http://127.0.0.1:" + port + "/actuator/prometheus");
        await().untilAsserted(() -> assertThat(
                        api.send(HttpRequest.newBuilder(metrics)).response().body())
                .contains("http_server_requests_seconds_count", "parlour_writes_waiting"));
        assertThat(api.get("/actuator/prometheus").status()).isEqualTo(404);
        api.get("/livez").ok();
        api.get("/readyz").ok();
    }

    private static void finishesARequestUnderWayAfterSigterm(PackagedJar jar) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), jar.port())) {
            socket.setSoTimeout(30_000);
            var head = """
                    POST /hangman HTTP/1.1\r
                    Host: localhost\r
                    Content-Type: application/json\r
                    Content-Length: 2\r
                    Expect: 100-continue\r
                    Connection: close\r
                    \r
                    """;
            socket.getOutputStream().write(head.getBytes(UTF_8));
            assertThat(socket.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 100");

            jar.terminate();
            jar.awaitLog("Commencing graceful shutdown");
            socket.getOutputStream().write("{}".getBytes(UTF_8));

            assertThat(socket.getInputStream().readAllBytes()).asString(UTF_8).contains("HTTP/1.1 201");
        }
        jar.awaitExit();
    }
}
