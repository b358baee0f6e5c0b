package parlour.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.Json;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class BatchApiTest {
    private final Api nobody = Api.anonymous();
    private final Api player = Api.newPlayer();

    @Test
    void eachGuessIsJudgedAsIfSentAloneAndInOrder() {
        String own = Play.id(player.newGame("mastermind", Map.of("code", "1234")));
        String others = Play.id(Play.start(Api.newPlayer(), "mastermind"));

        JsonNode items = guess(
                player,
                "mastermind",
                Map.of("id", own, "guess", "1122", "key", "a"),
                Map.of("id", own, "guess", "1122", "key", "a"),
                Map.of("id", own, "guess", "2211", "key", "a"),
                Map.of("id", own, "guess", "99"),
                Map.of("id", own, "guess", "12\u00004"),
                Map.of("id", own, "guess", "1111", "extra", 1),
                Map.of("guess", "1111"),
                Map.of("id", others, "guess", "1111"),
                Map.of("id", "nonsense", "guess", "1111"),
                Map.of("id", own, "guess", 1234),
                Map.of("id", own, "guess", "1234"));

        assertThat(items.valueStream()
                        .map(item -> item.get("game").isNull()
                                ? Play.row(item.get("problem"), "code")
                                : Play.row(item.get("game"), "status", "remaining")))
                .containsExactly(
                        "playing 11",
                        "playing 11",
                        "key-reused",
                        "invalid-guess",
                        "invalid-guess",
                        "invalid-request",
                        "invalid-request",
                        "not-your-game",
                        "not-found",
                        "won 10",
                        "game-over");
        assertThat(Play.row(Play.record(player, "mastermind"), "played", "won", "unfinished"))
                .isEqualTo("1 1 0");
    }

    @Test
    void aSeedGivesDifferentGamesThatComeAgainInTheNextRun() {
        Map<String, ?> batch = Map.of("count", 40, "options", Map.of("seed", "s", "difficulty", "easy"));

        List<String> secrets = secrets(nobody, "mastermind", batch);

        assertThat(secrets).hasSize(40).doesNotHaveDuplicates().isEqualTo(secrets(player, "mastermind", batch));
    }

    @Test
    void aChallengeGivesUnfinishedRoundsAndThenTheNextOnes() {
        String challenge = Play.begun(
                player.post("/mastermind/challenges", Map.of("codes", List.of(1111, 2222, 3333, 4444, 5555))));
        List<String> first = Play.rows(rounds(challenge, 3), "id");
        guess(player, "mastermind", Map.of("id", first.get(1), "guess", "2222"));

        JsonNode second = rounds(challenge, 3);
        assertThat(Play.rows(second, "round")).containsExactly("1", "3", "4");
        assertThat(Play.row(Play.ok(player.post(challenge + "/games")), "id")).isEqualTo(first.get(0));

        rounds(challenge, 256).forEach(round -> Play.giveUp(player, "/mastermind/" + Play.row(round, "id")));
        Api.assertProblem(
                player.post("/mastermind/batch", Map.of("count", 1, "challenge", Play.id(challenge))),
                409,
                "challenge-complete");
        assertThat(Play.row(Play.ok(player.get(challenge)).get("you"), "finished", "won", "cost"))
                .isEqualTo("5 1 1");
    }

    @Test
    void batchesThatRaceCountEachRoundOnce() {
        String challenge =
                Play.begun(player.post("/hangman/challenges", Map.of("words", Collections.nCopies(30, "cat"))));
        Map<String, ?> batch = Map.of("count", 30, "challenge", Play.id(challenge));

        List<List<String>> handed = AtOnce.times(
                6,
                i -> Play.rows(
                        Play.json(player.post("/hangman/batch", batch), 201).get("items"), "id"));
        List<JsonNode> answers = AtOnce.times(6, i -> {
            List<Map<String, ?>> wins = new ArrayList<>();
            handed.get(i).forEach(id -> wins.add(Map.of("id", id, "guess", "cat")));
            Collections.shuffle(wins, new Random(i));
            return Play.ok(player.post("/hangman/guesses", Map.of("items", wins)))
                    .get("items");
        });

        assertThat(handed).containsOnly(handed.get(0));
        assertThat(answers.stream()
                        .flatMap(JsonNode::valueStream)
                        .filter(item -> item.get("problem").isNull()))
                .hasSize(30);
        assertThat(Play.row(Play.ok(player.get(challenge)).get("you"), "finished", "won"))
                .isEqualTo("30 30");
        assertThat(Play.row(Play.record(player, "hangman"), "played", "unfinished"))
                .isEqualTo("30 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            batch   | count: 0                                | 1 to 256
            batch   | count: 257                              | 1 to 256
            batch   | options: {}                             | 'count'
            batch   | count: 1, options: {lifes: 3}           | 'lifes'
            batch   | count: 1, options: {lives: 'x'}         | 'options' 'lives' must be a whole number
            batch   | count: 1, options: {}, challenge: 'x'   | not both
            guesses | items: []                               | 1 to 256
            """)
    void aFaultyBatchIsRefusedWhole(String route, String body, String cause) {
        Response answer = player.post("/hangman/" + route, Json.fields(body));

        Api.assertProblem(answer, 400, "invalid-request");
        assertThat(answer.<String>path("detail")).contains(cause);
        assertThat(Play.ok(player.get("/hangman")).get("items")).isEmpty();
    }

    private JsonNode rounds(String challenge, int count) {
        return Play.json(player.post("/mastermind/batch", Map.of("count", count, "challenge", Play.id(challenge))), 201)
                .get("items");
    }

    private static List<String> secrets(Api caller, String kind, Map<String, ?> batch) {
        return Play.rows(
                        Play.json(caller.post("/" + kind + "/batch", batch), 201)
                                .get("items"),
                        "id")
                .stream()
                .map(id -> Play.secret(caller, "/" + kind + "/" + id))
                .toList();
    }

    private static JsonNode guess(Api caller, String kind, Object... items) {
        return Play.ok(caller.post("/" + kind + "/guesses", Map.of("items", List.of(items))))
                .get("items");
    }
}
