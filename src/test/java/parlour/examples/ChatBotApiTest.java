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

                café/games bob !hangman 3600
                ajedrez:es/general ada !guess e
                ajedrez:es/general ada !hangman
                """);
        String cafe = "/hangman?group=" + groupCalled("caf%C3%A9");
        String word = Play.secret(
                bot,
                "/hangman/"
                        + ok(bot.get(cafe + "&label=café/general"))
                                .at("/items/0/id")
                                .asString());

        String second = run("""
                café/general bob !hangman
                café/general ada !guess
                café/general ada !guess %s
                café/general Zoë !guess %s
                café/games bob !top
                café/games ada !end
                ajedrez:es/general @bob !end
                """.formatted(word.charAt(0), word));

        assertThat(first)
                .startsWith("café/general Start a game with !hangman.")
                .contains("ajedrez:es/general Empieza una partida", "ajedrez:es/general Ahorcado");
        assertThat(second)
                .containsPattern("café/games [12] +Zoë +[1-9]")
                .containsPattern("café/games [12] +ada +[1-9]");
        assertThat(rows(ok(bot.get(cafe)).get("items"), "status", "timeLimit"))
                .containsExactly("playing 3600", "won 600");
        assertThat(rows(ok(bot.get("/hangman?group=" + groupCalled("ajedrez"))).get("items"), "status", "language"))
                .containsExactly("lost es");
        assertThat(ok(bot.get("/groups")).get("items")).hasSize(2);
    }

    private String groupCalled(String title) {
        return bot.get("/groups").path("items.find { it.title == '%s' }.id", title);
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
