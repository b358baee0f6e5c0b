package parlour.clients.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.PackagedJar;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class PlayCommandIT {

    @Test
    @Timeout(120)
    void theJarPlaysThroughPipesWithoutStartingAService(@TempDir Path folder) throws Exception {
        String screen = play(
                folder, "mastermind\n\n/give-up\n", RunningParlour.parlour().url());

        assertThat(screen).startsWith("Welcome to Parlour!").containsSubsequence("The code was", "Goodbye!");

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @Timeout(240)
    void aLocalGameNeedsNoServiceAndResumesByThePrintedCommand(@TempDir Path folder) throws Exception {
        String first = play(folder, "mastermind\n\n1122\n/quit\n", "--local");
        String[] resume =
                first.replaceFirst("(?s).*parlour.jar play ([^\r\n]*).*", "$1").split(" ", -1);

        assertThat(first).startsWith("Setting up").doesNotContain("INFO", "WARN");
        assertThat(resume).startsWith("--local");
        assertThat(play(folder, "/give-up\n", resume)).containsSubsequence("1122", "The code was", "Goodbye!");
    }

    private static String play(Path folder, String typed, String... arguments) throws Exception {
        List<String> words = new ArrayList<>(List.of(
                PackagedJar.JAVA,
                "-jar",
                Path.of("target/parlour.jar").toAbsolutePath().toString(),
                "play",
                "--language=en"));
        words.addAll(List.of(arguments));
        var command = new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true);
        command.environment().remove("PARLOUR_TOKEN");
        Process play = command.start();
        try (var keyboard = play.getOutputStream()) {
            keyboard.write(typed.getBytes(UTF_8));
        }
        String screen = new String(play.getInputStream().readAllBytes(), UTF_8);
        assertThat(play.waitFor()).as(screen).isZero();
        return screen;
    }
}
