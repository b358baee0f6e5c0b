package parlour.play.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(RunningParlour.class)
class MovesApiTest {
    private final Api nobody = Api.anonymous();
    private final Api player = Api.newPlayer();

    @Test
    void eachMoveHasItsAuthorAndTimeAndARepeatIsNoMove() {
        String game = nobody.newGame("hangman", Map.of("word", "detective"));
        RunningParlour.parlour().clock().set(Instant.parse("2031-05-06T07:08:00Z"));
        nobody.guess(game, "T");
        player.request()
                .header("Idempotency-Key", "again")
                .formParam("guess", "t")
                .post(game + "/guesses");
        String letter = player.post(game + "/hints").path("hint");
        nobody.post(game + "/give-up");

        JsonNode moves = Play.ok(nobody.get(game + "/moves")).get("items");

        assertThat(Play.rows(moves, "number", "type", "value", "by"))
                .containsExactly("1 guess t null", "2 hint " + letter + " " + player.name(), "3 give-up null null");
        assertThat(Play.rows(moves, "at")).allMatch(at -> at.startsWith("2031-05-06T07:08"));
        assertThat(Play.text(nobody, game + "/moves")).contains("give-up", player.name());
    }

    @Test
    void aDeletedPlayersMovesLoseTheirName() {
        String game = nobody.newGame("mastermind", Map.of("code", "1234"));
        player.guess(game, "1111");
        player.delete("/players/me");

        assertThat(Play.rows(Play.ok(nobody.get(game + "/moves")).get("items"), "value", "by"))
                .containsExactly("1111 null");
    }

    @Test
    void movesAreForThoseWhoMayReadTheGame() {
        String game = Play.start(player, "hangman");

        Api.assertProblem(nobody.get(game + "/moves"), 401, "unauthorized");
        Api.assertProblem(Api.newPlayer().get(game + "/moves"), 403, "not-your-game");
    }

    @Test
    void theExportHasEveryGameWithItsMovesAndNoSecretOfOneInPlay() {
        Play.json(player.post("/mastermind/batch", Map.of("count", 205)), 201);
        String last = player.newGame("mastermind", Map.of("code", "1234"));
        player.guess(last, "1122");

        List<JsonNode> games = export("/mastermind");

        assertThat(games).hasSize(206).extracting(game -> game.get("id")).doesNotHaveDuplicates();
        assertThat(Play.row(games.get(0), "id", "code")).isEqualTo(Play.id(last) + " null");
        assertThat(Play.rows(games.get(0).get("moves"), "value", "by")).containsExactly("1122 " + player.name());
    }

    @Test
    void listsAndExportsFilterByLabelAndChallenge() {
        String labelled = player.newGame("hangman", Map.of("label", "#général 1"));
        String challenge = Play.begun(player.post("/hangman/challenges", Map.of("rounds", 1)));
        String round = Play.begun(player.post(challenge + "/games"));
        Play.start(player, "hangman");

        assertThat(Play.rows(Play.ok(player.get("/hangman?label=x")).get("items"), "id"))
                .isEmpty();
        assertThat(Play.rows(
                        Play.ok(player.request()
                                        .queryParam("label", "#général 1")
                                        .get("/hangman"))
                                .get("items"),
                        "id",
                        "label"))
                .containsExactly(Play.id(labelled) + " #général 1");
        assertThat(export("/hangman?challenge=" + Play.id(challenge)))
                .extracting(game -> Play.row(game, "id"))
                .containsExactly(Play.id(round));
        Api.assertProblem(player.post("/hangman", Map.of("label", "x".repeat(101))), 400, "invalid-request");
    }

    private List<JsonNode> export(String path) {
        Response answer = player.request().accept("application/x-ndjson").get(path);
        assertThat(answer.contentType()).startsWith("application/x-ndjson");
        return new String(answer.asByteArray(), UTF_8)
                .lines()
                .map(JsonMapper.shared()::readTree)
                .toList();
    }
}
