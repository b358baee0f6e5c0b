package parlour.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class PlayCommandIT {

    @Test
    @Timeout(120)
    void theJarPlaysThroughPipesWithoutStartingAService(@TempDir Path folder) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = Path.of("target/parlour.jar").toAbsolutePath().toString();
        var command = new ProcessBuilder(
                java, "-jar", jar, "play", RunningParlour.parlour().url());
        command.environment().remove("PARLOUR_TOKEN");
        Process play = command.directory(folder.toFile()).start();
        try (var keyboard = play.getOutputStream()) {
            keyboard.write("mastermind\n\n/give-up\n".getBytes(UTF_8));
        }

        String screen = new String(play.getInputStream().readAllBytes(), UTF_8);

        assertThat(screen).startsWith("Welcome to Parlour!").containsSubsequence("The code was", "Goodbye!");
        assertThat(play.waitFor()).isZero();
        assertThat(folder).isEmptyDirectory();
    }
}
