package parlour.platform.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.PackagedJar;

/** Linux's limit on a process's file size makes writes fail as a full disk does, and needs no root. */
class FileSizeLimitIT {

    @Test
    void aDiskThatTakesNoMoreGives503LosesNothingAndRecovers(@TempDir Path data) throws IOException {
        try (var jar = PackagedJar.start("--parlour.data-dir=" + data, Api.NO_RATE_LIMIT)) {
            var api = new Api(jar);
            var games = new ArrayList<String>();
            limit(jar, String.valueOf(Files.size(data.resolve("parlour.mv.db")) + 50_000));
            var answer = api.post("/hangman", "");
            while (answer.status() == 201) {
                games.add("/hangman/" + answer.json().path("id").asString());
                answer = api.post("/hangman", "");
            }
            answer.assertUnavailable();

            limit(jar, "unlimited");
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> api.post("/hangman", "").status() == 201);
            assertThat(games).isNotEmpty().allSatisfy(game -> api.get(game).ok());
        }
    }

    private static void limit(PackagedJar jar, String bytes) throws IOException {
        var prlimit = new ProcessBuilder("prlimit", "--pid=" + jar.pid(), "--fsize=" + bytes + ":").start();
        assertThat(prlimit.onExit().join().exitValue()).isZero();
    }
}
