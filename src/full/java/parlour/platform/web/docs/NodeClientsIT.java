package parlour.platform.web.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The tools of Node's users, from {@code src/node}, against the real application. They need {@code npm ci} there. */
@ExtendWith(RunningParlour.class)
@Timeout(300)
class NodeClientsIT {
    private static final File FOLDER = new File("src/node");

    @Test
    void thePageAndTheProgramsFitTheTypesGeneratedFromTheDocument() throws Exception {
        run("npm", "run", "check");
    }

    @Test
    void aTypeScriptClientPlaysBothGames() throws Exception {
        assertThat(run("node", "clients/play.ts").lines())
                .containsExactly(
                        "Hangman: _ _ t _ _ t _ _ _",
                        "Hangman: won, word detective",
                        "Hangman: game-over, word detective",
                        "Mastermind: won, code 3613",
                        "Record: Hangman 1, Mastermind 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-07-28", "2025-11-25"})
    void theOfficialMcpClientCallsEveryToolAndAcceptsEveryResult(String revision) throws Exception {
        Api player = Api.newPlayer();
        String challenge =
                player.post("/mastermind/challenges", Map.of("rounds", 2)).path("id");
        assertThat(run("node", "clients/agent.ts", revision, player.token(), challenge)
                        .lines())
                .containsExactly(
                        "Revision " + revision,
                        "Hangman: won",
                        "game-over: This game is over. start_hangman starts a new one.",
                        "Mastermind: lost",
                        "Tools not called: 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/v3/api-docs", "/v3/api-docs/every-type"})
    void redoclysRecommendedRulesFindNoError(String path) throws Exception {
        assertThat(run("npx", "redocly", "lint", "--extends=recommended", "--format=summary", url() + path))
                .contains("Your API description is valid");
    }

    @Test
    void httpyacGetsTheStatusThatEachRequestsTitleNames(@TempDir Path folder) throws Exception {
        int requests = 0;
        try (var files = Files.list(Path.of("http"))) {
            for (Path file : files.toList()) {
                String text = Files.readString(file);
                requests += (int)
                        text.lines().filter(line -> line.startsWith("###")).count();
                Files.writeString(folder.resolve(file.getFileName()), text.replace("http://localhost:8080", url()));
            }
        }
        String httpyac = new File(FOLDER, "node_modules/.bin/httpyac").getAbsolutePath();
        JsonNode answers = JsonMapper.shared()
                .readTree(runIn(folder.toFile(), httpyac, "send", "*.http", "--all", "--json"))
                .get("requests");
        assertThat(answers)
                .hasSize(requests)
                .allSatisfy(answer -> assertThat(answer.path("title").asString())
                        .endsWith("(" + answer.at("/response/statusCode") + ")"));
    }

    private static String url() {
        return RunningParlour.parlour().url();
    }

    private static String run(String... command) throws Exception {
        return runIn(FOLDER, command);
    }

    /** Gives what it printed. */
    private static String runIn(File folder, String... command) throws Exception {
        // Not a pipe, which a Node program may leave half written when it exits.
        Path output = Files.createTempFile(Path.of("target"), "node", ".log");
        var builder = new ProcessBuilder(command)
                .directory(folder)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment()
                .putAll(Map.of(
                        "PARLOUR_URL",
                        url(),
                        "REDOCLY_TELEMETRY",
                        "off",
                        "REDOCLY_SUPPRESS_UPDATE_NOTICE",
                        "true",
                        "NO_UPDATE_NOTIFIER",
                        "true"));
        int status = builder.start().waitFor();
        String printed = Files.readString(output);
        assertThat(status).as(printed).isZero();
        return printed;
    }
}
