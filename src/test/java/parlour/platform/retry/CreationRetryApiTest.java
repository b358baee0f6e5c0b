package parlour.platform.retry;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.JdbcTemplate;
import parlour.people.account.Play;
import parlour.people.group.Club;
import parlour.platform.storage.Pool;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.Json;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class CreationRetryApiTest {
    private final Api nobody = Api.anonymous();
    private final Api player = Api.newPlayer();
    private final String key = UUID.randomUUID().toString();
    private final String name = "r" + key.substring(0, 13);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /hangman               | lives: 3          | lives: 4
            /mastermind/batch      | count: 3          | count: 4
            /hangman/daily         | date: '2020-02-02' | date: '2020-02-03'
            /mastermind/challenges | rounds: 2         | rounds: 3
            """)
    void theSameKeyAndRequestCreateOnceAndAnotherRequestIsRefused(String path, String body, String otherBody) {
        List<Response> answers = AtOnce.times(6, i -> send(player, key, path, body));
        later(Duration.ofHours(24));

        assertThat(answers).extracting(Response::statusCode).containsOnly(201);
        assertThat(answers)
                .extracting(Response::asString)
                .containsOnly(send(player, key, path, body).asString());
        Api.assertProblem(send(player, key, path, otherBody), 422, "key-reused");
        Api.assertProblem(send(player, key, "/mastermind", ""), 422, "key-reused");
    }

    @Test
    void aRetriedRoundIsTheSameRoundEvenAfterItsEnd() {
        String rounds = Play.begun(player.post("/hangman/challenges", Map.of("rounds", 2))) + "/games";
        String first = Play.begun(send(player, "1", rounds, ""));
        Play.giveUp(player, first);

        assertThat(Play.begun(send(player, "1", rounds, ""))).isEqualTo(first);
    }

    @Test
    void aKeyBelongsToItsCallerAndWithoutATokenMustBeHardToGuess() {
        String anonymous = Play.begun(send(nobody, key, "/hangman", ""));

        assertThat(Play.begun(send(nobody, key, "/hangman", ""))).isEqualTo(anonymous);
        assertThat(List.of(
                        anonymous,
                        Play.begun(send(player, key, "/hangman", "")),
                        Play.begun(send(Api.newPlayer(), key, "/hangman", ""))))
                .doesNotHaveDuplicates();
        Api.assertProblem(send(nobody, "k".repeat(21), "/hangman", ""), 400, "invalid-request");
    }

    @Test
    void aRefusedCreationLeavesItsKeyUnused() {
        Api.assertProblem(send(nobody, key, "/players", "name: '" + player.name() + "'"), 409, "name-taken");

        Play.json(signUp(), 201);
    }

    @Test
    void aRetriedSignUpGivesAWorkingTokenForTenMinutes() {
        String token = signUp().path("token");
        later(Duration.ofMinutes(9));

        assertThat(Play.row(Play.json(signUp(), 201), "token")).isEqualTo(token);
        assertThat(Play.row(Play.ok(holding(token).get("/players/me")), "name")).isEqualTo(name);

        later(Duration.ofMinutes(11));
        Api.assertProblem(signUp(), 409, "name-taken");
    }

    @Test
    void aReplacementIsRetriedWithTheOldTokenWhichOpensNothingElse() {
        String token = send(player, key, "/players/me/token", "").path("token");

        assertThat(Play.row(Play.ok(send(player, key, "/players/me/token", "")), "token"))
                .isEqualTo(token);
        Play.ok(holding(token).get("/players/me"));
        Api.assertProblem(player.get("/players/me"), 401, "unauthorized");
        Api.assertProblem(player.post("/players/me/token"), 401, "unauthorized");
        Api.assertProblem(send(player, "another " + key, "/players/me/token", ""), 401, "unauthorized");

        later(Duration.ofMinutes(11));
        Api.assertProblem(send(player, key, "/players/me/token", ""), 401, "unauthorized");
    }

    @Test
    void aShortKeyIsRefusedWhereverItWouldGuardAToken() {
        Club club = Club.hostedBy(player);
        club.put("u1", "Ada");

        assertThat(List.of(
                        send(player, "1", "/players/me/token", ""),
                        send(player, "1", club.path() + "/members/u1/token", ""),
                        send(player, "1", club.path() + "/members", "name: 'Bob'"),
                        send(player, "1", "/tokens", "name: 'ada', password: 'correct horse'"),
                        send(player, "1", "/players", "name: 'ada'"),
                        send(Api.operator(), "1", "/players/" + player.name() + "/token", "")))
                .allSatisfy(answer ->
                        assertThat(Play.row(Play.json(answer, 400), "field")).isEqualTo("Idempotency-Key"));
        Play.ok(player.get("/players/me"));
    }

    @Test
    void aReplacementsKeyDiesWithTheTokenThatItGave() {
        send(player, key, "/players/me/token", "");

        Play.ok(Api.operator().post("/players/" + player.name() + "/token"));

        Api.assertProblem(send(player, key, "/players/me/token", ""), 401, "unauthorized");
    }

    @Test
    void aRetryDoesNotBringBackATokenThatHasBeenEnded() {
        Play.ok(holding(signUp().path("token")).post("/players/me/token"));

        Api.assertProblem(signUp(), 401, "unauthorized");
    }

    @Test
    void neitherKeyNorTokenIsStoredAndExpiredReceiptsGo() {
        String token = signUp().path("token");
        var jdbc = new JdbcTemplate(RunningParlour.parlour().bean(Pool.class));
        List<Map<String, Object>> stored = jdbc.queryForList("select * from receipt");

        assertThat(stored.toString()).doesNotContain(key, token.replace("parlour_", ""));

        later(Duration.ofHours(26));
        RunningParlour.parlour().bean(Receipts.class).deleteExpired();
        assertThat(jdbc.queryForList("select * from receipt")).hasSizeLessThan(stored.size());
    }

    private Response signUp() {
        return send(nobody, key, "/players", "name: '" + name + "'");
    }

    private Api holding(String token) {
        return new Api(nobody.url(), null, token);
    }

    private static void later(Duration time) {
        RunningParlour.parlour().clock().set(Instant.now().plus(time));
    }

    private static Response send(Api caller, String key, String path, String fields) {
        return caller.request()
                .header("Idempotency-Key", key)
                .contentType(ContentType.JSON)
                .body(Json.fields(fields))
                .post(path);
    }
}
