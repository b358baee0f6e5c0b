package thirdgame;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;

import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.specification.RequestSpecification;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Json;
import parlour.testing.Parlour;
import tools.jackson.databind.JsonNode;

/** The other three files of this package are a whole game, of which the service's own code knows nothing. */
class ThirdGameTest {
    private static Parlour parlour;

    private final String name = "p" + UUID.randomUUID().toString().substring(0, 8);
    private final String token =
            request().formParam("name", name).post("/players").path("token");

    @BeforeAll
    static void start(@TempDir Path data) {
        parlour = Parlour.start(data, "--spring.main.sources=thirdgame.DigitKind,thirdgame.DigitController");
    }

    @AfterAll
    static void stop() {
        parlour.close();
    }

    @Test
    void itsGamesAreSavedRetriedAndCounted() {
        String game = begun(
                player().header("Idempotency-Key", "new").formParam("digit", 7).post("/digit"));
        assertThat(begun(player().header("Idempotency-Key", "new")
                        .formParam("digit", 7)
                        .post("/digit")))
                .isEqualTo(game);

        for (int sent = 0; sent < 2; sent++) {
            Json.assertFields(
                    player().header("Idempotency-Key", "1")
                            .formParam("guess", 3)
                            .post(game + "/guesses"),
                    "guesses: 1");
        }
        Json.assertFields(player().formParam("guess", 7).post(game + "/guesses"), "status: 'won'");

        assertThat(rows(ok(player().get("/digit")).get("items"), "status", "digit"))
                .containsExactly("won 7");
        assertThat(row(ok(player().get("/players/me")).get("digit"), "played", "distribution"))
                .isEqualTo("1 {\"2\":1}");
        assertThat(ok(request().get("/leaderboards/digit")).has("items")).isTrue();
    }

    @Test
    void itCanBeWatchedAndStreamed() {
        String game = begun(player().formParam("digit", 7).post("/digit"));
        String watch = "/watch/" + row(ok(player().post(game + "/watch")), "id");
        player().post(game + "/give-up");

        assertThat(request().get(watch + "/events").asString()).contains("\"status\":\"lost\"");
    }

    @Test
    void itHasChallenges() {
        String challenge = begun(player().formParam("digits", 4, 2).post("/digit/challenges"));
        ok(player().formParam("guess", 4).post(begun(player().post(challenge + "/games")) + "/guesses"));

        assertThat(rows(ok(request().get(challenge)).get("standings"), "name", "won"))
                .containsExactly(name + " 1");
        assertThat(rows(ok(player().get(challenge + "/results")).get("items"), "secret"))
                .containsExactly("4");
    }

    @Test
    void itHasADailyPuzzle() {
        String secret = request()
                .post(begun(request().post("/digit/daily")) + "/give-up")
                .path("digit");

        ok(player().formParam("guess", secret).post(begun(player().post("/digit/daily")) + "/guesses"));

        assertThat(row(ok(player().get("/players/me")).get("digit"), "dailyStreak"))
                .isEqualTo("1");
    }

    @Test
    void anAgentCanPlayItAndHearsThatItHasNoCoach() {
        String game = "game: 'digit', id: '" + row(tool("start_digit", "digit: 5"), "id") + "'";

        assertThat(row(tool("get_advice", game), "code")).isEqualTo("no-advice");
        assertThat(row(tool("guess", game + ", guess: 5"), "status")).isEqualTo("won");
    }

    @Test
    void itIsDocumented() {
        assertThat(ok(request().get("/v3/api-docs")).findValuesAsString("operationId"))
                .contains("digitCreate", "digitGuess");
        assertThat(rows(ok(request().get("/games")).get("items"), "name", "coach"))
                .contains("digit false");
    }

    private JsonNode tool(String tool, String arguments) {
        var params = Map.of("name", tool, "arguments", Json.fields(arguments));
        var call = Map.of("jsonrpc", "2.0", "id", 1, "method", "tools/call", "params", params);
        return json(request().contentType(ContentType.JSON).body(call).post("/mcp"), 200)
                .at("/result/structuredContent");
    }

    private RequestSpecification player() {
        return request().header("Authorization", "Bearer " + token);
    }

    private static RequestSpecification request() {
        return RestAssured.given().baseUri(parlour.url()).port(parlour.port());
    }
}
