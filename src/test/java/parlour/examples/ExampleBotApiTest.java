package parlour.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class ExampleBotApiTest {

    @Test
    @Timeout(180)
    void theBotWinsANewChallengeAndAnotherJoinsItWithTheSameScores() throws Exception {
        String first = run("5");
        String second = run(first.split("[ ,]", -1)[1]);

        assertThat(first).containsPattern("you +won 5 of 5, \\d").containsPattern("coach +won 5 of 5, \\d");
        assertThat(second.lines().skip(1))
                .containsExactlyElementsOf(first.lines().skip(1).toList());
    }

    private static String run(String roundsOrChallenge) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String url = RunningParlour.parlour().url();
        Process bot = new ProcessBuilder(
                        java, "-XX:TieredStopAtLevel=1", "examples/MastermindBot.java", url, roundsOrChallenge)
                .start();
        String printed = new String(bot.getInputStream().readAllBytes(), UTF_8);
        String complaints = new String(bot.getErrorStream().readAllBytes(), UTF_8);
        assertThat(bot.waitFor()).as(complaints).isZero();
        return printed;
    }
}
