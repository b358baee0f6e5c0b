package parlour.platform.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import parlour.ParlourApplication;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Writer;
import parlour.testing.PackagedJar;

class ExitOnDeathIT {

    @Test
    void theProcessEndsWhenTheWriterRunsOutOfMemory(@TempDir Path data) {
        var command = List.of(
                PackagedJar.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                ParlourApplication.class.getName());

        try (var service = PackagedJar.run(command, "--parlour.data-dir=" + data, "--test.exhaust-the-writer=true")) {
            assertThat(service.awaitExit()).as(service.log()).isEqualTo(ExitOnDeath.STATUS);
            assertThat(service.log()).contains("The thread writer", "OutOfMemoryError");
        }
    }

    @Component
    @ConditionalOnProperty("test.exhaust-the-writer")
    record Glutton(Writer writer) {

        @EventListener(ApplicationReadyEvent.class)
        void askForTooMuch() {
            // The future keeps the error from its caller's thread, which could otherwise be the first to die.
            var _ = CompletableFuture.runAsync(() -> writer.write(Payer.NOBODY, _ -> new long[1 << 28]));
        }
    }
}
