package parlour.people.account;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.daily;
import static parlour.people.account.Play.goToUnusedMonday;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.record;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.start;
import static parlour.people.account.Play.win;
import static parlour.testing.Api.assertProblem;

import io.restassured.response.Response;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class PlayersApiTest {
    private final Api nobody = Api.anonymous();
    private final String suffix = UUID.randomUUID().toString().substring(0, 8);

    @Test
    void signingUpGivesATokenThatIsShownOnlyOnce() {
        Response answer = signUp("  Zoë-" + suffix + " ");
        JsonNode credentials = json(answer, 201);
        var player = new Api(nobody.url(), row(credentials, "name"), row(credentials, "token"));

        assertThat(player.name()).isEqualTo("Zoë-" + suffix);
        assertThat(answer.header("Cache-Control")).isEqualTo("no-store");
        JsonNode own = ok(player.get("/players/me"));
        assertThat(own.propertyNames()).containsExactlyInAnyOrder("name", "hangman", "mastermind");
        assertThat(ok(nobody.request().urlEncodingEnabled(false).get(answer.header("Location"))))
                .isEqualTo(own);
        assertThat(row(
                        own.get("hangman"),
                        "played",
                        "won",
                        "lost",
                        "currentStreak",
                        "bestStreak",
                        "dailyStreak",
                        "distribution"))
                .isEqualTo("0 0 0 0 0 0 {}");
    }

    @ParameterizedTest
    @CsvSource({
        "ada, ADA",
        "Zoë, zoe\u0308",
        "straße, STRASSE",
        "ada, ａｄａ",
        "οδός, ΟΔΌΣ",
        "fin, ﬁn",
        "한글, \u1112\u1161\u11ab글",
        "हिंदी, हिंदी"
    })
    void aNameIsOneNameInEveryCaseAndUnicodeForm(String first, String second) {
        json(signUp(first + suffix), 201);

        assertProblem(signUp(second + suffix), 409, "name-taken");
        assertThat(row(ok(nobody.get("/players/" + second + suffix)), "name")).isEqualTo(first + suffix);
    }

    @ParameterizedTest
    @ValueSource(strings = {"me", "ME", "ｍｅ"})
    void meIsTaken(String name) {
        assertProblem(signUp(name), 409, "name-taken");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "a",
                "two words",
                "a/b",
                "a.b",
                "=1+1",
                "<b>",
                "🙂🙂",
                "a\u200db",
                "\u3164\u3164",
                "\u0301ab",
                "a\0b",
                "123456789012345678901234567890123"
            })
    void aNameOutsideTheRuleIsRefused(String name) {
        assertProblem(signUp(name), 400, "invalid-request");
    }

    @Test
    void aNameIsNeeded() {
        assertProblem(nobody.post("/players"), 400, "invalid-request");
    }

    @Test
    void oneOfManyWhoWantANameAtOnceGetsIt() {
        assertThat(AtOnce.times(6, i -> signUp((i % 2 == 0 ? "race" : "RACE") + suffix)))
                .extracting(Response::statusCode)
                .containsExactlyInAnyOrder(201, 409, 409, 409, 409, 409);
    }

    @Test
    void aNewTokenEndsTheOldOneAndKeepsTheGames() {
        Api before = Api.newPlayer();
        String game = start(before, "hangman");

        var after = new Api(before.url(), before.name(), row(ok(before.post("/players/me/token")), "token"));

        assertProblem(before.get(game), 401, "unauthorized");
        assertProblem(before.post("/players/me/token"), 401, "unauthorized");
        assertThat(row(ok(after.get(game)), "player")).isEqualTo(before.name());
    }

    @Test
    void deletingAPlayerRemovesAllThatWasTheirsAndFreesTheName() {
        LocalDate today = goToUnusedMonday();
        Api player = Api.newPlayer();
        String finished = start(player, "mastermind");
        win(player, finished, 0);
        String unfinished = start(player, "hangman");
        win(player, begun(daily(player, "hangman", today)), 0);

        assertThat(player.delete("/players/me").statusCode()).isEqualTo(204);

        assertProblem(player.get("/players/me"), 401, "unauthorized");
        for (String path : List.of("/players/" + player.name(), finished, unfinished)) {
            assertProblem(nobody.get(path), 404, "not-found");
        }
        assertThat(ok(nobody.get("/leaderboards/mastermind?period=day")).get("items"))
                .isEmpty();
        var heir = new Api(nobody.url(), player.name(), row(json(signUp(player.name()), 201), "token"));
        assertThat(row(record(heir, "hangman"), "played", "dailyStreak")).isEqualTo("0 0");
        assertThat(ok(heir.get("/hangman")).get("items")).isEmpty();
        json(daily(heir, "hangman", today), 201);
    }

    @Test
    void requestsThatRaceADeletionSucceedOrAreRefusedAndLeaveNothing() {
        Api player = Api.newPlayer();
        String game = start(player, "hangman");
        List<String> paths = List.of("/hangman", "/mastermind/daily", game + "/give-up", game + "/advice");

        List<Response> answers =
                AtOnce.times(9, i -> i == 4 ? player.delete("/players/me") : player.post(paths.get(i % paths.size())));

        assertThat(answers).extracting(Response::statusCode).contains(204).isSubsetOf(200, 201, 204, 401, 404, 409);
        answers.stream()
                .filter(answer -> answer.statusCode() == 201)
                .forEach(answer -> assertProblem(nobody.get(answer.header("Location")), 404, "not-found"));
    }

    @Test
    void aNumberedNameIsAlwaysFreeAndARetryGivesTheSame() {
        String key = UUID.randomUUID().toString();
        Map<String, ?> body = Map.of("name", "player", "numbered", true);
        Supplier<Api> signUp = () -> nobody.signedInBy(
                nobody.request().header("Idempotency-Key", key).formParams(body).post("/players"));
        Api first = signUp.get();

        assertThat(first.name())
                .matches("player-\\d{6}")
                .isNotEqualTo(nobody.signedInBy(nobody.post("/players", body)).name());
        assertThat(signUp.get()).isEqualTo(first);
        assertProblem(
                nobody.post("/players", Map.of("name", "a".repeat(26), "numbered", true)), 400, "invalid-request");
    }

    private Response signUp(String name) {
        return nobody.post("/players", Map.of("name", name));
    }
}
