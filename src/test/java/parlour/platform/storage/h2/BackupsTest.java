package parlour.platform.storage.h2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.platform.storage.write.Notes;

class BackupsTest {

    @TempDir
    Path live;

    @Test
    void aBackupTakenAmidWritesHoldsEveryEarlierOne(@TempDir Path restored) throws IOException {
        var written = new AtomicInteger();
        int beforeRequest;
        try (var notes = new Notes("--parlour.data-dir=" + live)) {
            Runnable write = () -> written.set(notes.write(tx -> Notes.add(tx, written.get() + 1)));
            IntStream.range(0, 50).forEach(i -> write.run());
            beforeRequest = written.get();
            var request = request("monday");
            await().atMost(Duration.ofSeconds(30))
                    .pollInterval(Duration.ofNanos(1))
                    .until(() -> {
                        write.run();
                        return Files.notExists(request);
                    });
        }

        Files.copy(live.resolve("backups/monday.mv.db"), restored.resolve("parlour.mv.db"));
        try (var notes = new Notes("--parlour.data-dir=" + restored)) {
            var ids = notes.ids();
            assertThat(ids).hasSizeGreaterThanOrEqualTo(beforeRequest).endsWith(ids.size());
        }
    }

    @Test
    void aBackupThatFailsIsMarkedAndTheServiceCarriesOn() throws IOException {
        Files.createDirectories(live.resolve("backups/monday.mv.db/in-the-way"));
        try (var notes = new Notes("--parlour.data-dir=" + live)) {
            request("monday");
            await().atMost(Duration.ofSeconds(30)).until(() -> Files.exists(live.resolve("backups/monday.failed")));
            assertThat(notes.<Integer>write(tx -> Notes.add(tx, 1))).isOne();
        }
    }

    private Path request(String name) throws IOException {
        return Files.createFile(Files.createDirectories(live.resolve("backups")).resolve(name + ".request"));
    }
}
