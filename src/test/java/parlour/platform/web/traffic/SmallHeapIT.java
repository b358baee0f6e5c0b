package parlour.platform.web.traffic;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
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

    private CompletableFuture<Integer> post(PackagedJar jar, String path, byte[] body) {
        var request = HttpRequest.newBuilder(jar.uri(path))
                .header("Content-Type", "application/json")
                .timeout(Duration.ofMinutes(2))
                .POST(BodyPublishers.ofByteArray(body));
        return client.sendAsync(request.build(), BodyHandlers.discarding()).thenApply(HttpResponse::statusCode);
    }
}
