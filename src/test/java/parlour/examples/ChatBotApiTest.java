package parlour.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.rows;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class ChatBotApiTest {
    private final Api bot = Api.newPlayer();

    @Test
    @Timeout(300)
    void aRestartedBotFindsEachChannelsGameAndKeepsABoardForEachServer() throws Exception {
        String first = run("""
                café/general ada !guess e
                café/general ada !hangman
                café/general bob just chatting

                café/games bob !hangman
                chess/general ada !hangman
                """);
        String game = "/hangman/"
                + ok(bot.get("/hangman?label=café/general")).at("/items/0/id").asString();

        String second = run("""
                café/general bob !hangman
                café/general ada !guess
                café/general Zoë !guess %s
                café/games bob !top
                chess/general ada !top
                """.formatted(Play.secret(bot, game)));

        assertThat(first).startsWith("café/general Start a game with !hangman.");
        assertThat(second).containsPattern("café/games 1 +Zoë +\\d+ +1").contains("chess/general No ranked wins yet.");
        assertThat(rows(ok(bot.get("/hangman")).get("items"), "label", "status"))
                .containsExactly("chess/general playing", "café/games playing", "café/general won");
        assertThat(ok(bot.get("/groups")).get("items")).hasSize(2);
    }

    private String run(String chat) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "examples/ChatBot.java", bot.url())
                .redirectErrorStream(true);
        command.environment().put("PARLOUR_TOKEN", bot.token());
        Process process = command.start();
        try (var input = process.getOutputStream()) {
            input.write(chat.getBytes(UTF_8));
        }
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        return printed;
    }
}
