package parlour.platform.web.traffic;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.PackagedJar;

class SmallHeapIT {

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @Test
    void manyOfTheLargestBodiesAtOnceAreEachAnsweredAndAMoveGetsThrough(@TempDir Path data) {
        byte[] words = ("{\"words\":[" + "\"a\",".repeat(262_000) + "\"a\"]}").getBytes(StandardCharsets.UTF_8);
        try (var jar = PackagedJar.start("--parlour.data-dir=" + data)) {
            List<CompletableFuture<Integer>> large = Stream.generate(() -> post(jar, "/hangman/challenges", words))
                    .limit(Integer.getInteger("bodies", 100))
                    .toList();

            assertThat(post(jar, "/hangman", new byte[] {'{', '}'}).join()).isEqualTo(201);
            assertThat(large).map(CompletableFuture::join).isSubsetOf(400, 401, 503);
            assertThat(jar.log()).doesNotContain("OutOfMemoryError");
        }
    }

    @Test
    void streamsAreRefusedBeforeTheyFillTheHeapAndAMoveGetsThrough(@TempDir Path data) throws IOException {
        List<Socket> streams = new ArrayList<>();
        try (var jar = PackagedJar.start("--parlour.data-dir=" + data, "--parlour.rate-limit.enabled=false")) {
            String game = "/hangman/"
                    + given().formParam("word", "cat").post(jar.uri("/hangman")).path("id");
            String status;
            do {
                var stream = new Socket(InetAddress.getLoopbackAddress(), jar.port());
                streams.add(stream);
                stream.getOutputStream()
                        .write(("GET " + game + "/events HTTP/1.1\r\nHost: localhost\r\n\r\n")
                                .getBytes(StandardCharsets.UTF_8));
                status = new String(stream.getInputStream().readNBytes(12), StandardCharsets.UTF_8);
            } while (status.endsWith("200"));

            assertThat(status).isEqualTo("HTTP/1.1 503");
            assertThat(streams).hasSizeGreaterThan(1250);
            assertThat(post(jar, game + "/guesses", "{\"guess\":\"c\"}".getBytes(StandardCharsets.UTF_8))
                            .join())
                    .isEqualTo(200);
            assertThat(jar.log()).doesNotContain("OutOfMemoryError");
        } finally {
            streams.forEach(IOUtils::closeQuietly);
        }
    }

    private CompletableFuture<Integer> post(PackagedJar jar, String path, byte[] body) {
        var request = HttpRequest.newBuilder(jar.uri(path))
                .header("Content-Type", "application/json")
                .timeout(Duration.ofMinutes(2))
                .POST(BodyPublishers.ofByteArray(body));
        return client.sendAsync(request.build(), BodyHandlers.discarding()).thenApply(HttpResponse::statusCode);
    }
}
