package parlour.people.signin;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.people.account.Play.start;
import static parlour.people.account.Play.win;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.RunningParlour.parlour;

import io.restassured.response.Response;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.people.account.Caller;
import parlour.people.account.Logins;
import parlour.people.account.Play;
import parlour.people.group.Club;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class AccountsApiTest {
    private static final String PASSWORD = "correct horse battery";

    private final Api nobody = Api.anonymous();
    private final Api ada = Api.newPlayer();

    @Test
    void aPasswordGivesEachDeviceATokenOfItsOwn() {
        String game = start(ada, "hangman");
        assertProblem(ada.delete("/tokens/current"), 409, "last-way-in");
        setPassword(Map.of("password", PASSWORD)).then().statusCode(204);

        Api phone = ada.signedInBy(signIn(" " + ada.name().toUpperCase(Locale.ROOT), PASSWORD));

        assertThat(row(ok(phone.get("/players/me/account")), "name", "canSignIn", "devices"))
                .isEqualTo(ada.name() + " true 2");
        ada.delete("/tokens/current").then().statusCode(204);
        assertProblem(ada.get(game), 401, "unauthorized");
        ok(phone.get(game));
        phone.delete("/tokens/current").then().statusCode(204);
        ok(ada.signedInBy(signIn(ada.name(), PASSWORD)).get(game));
    }

    @Test
    void aSignUpWithAPasswordMakesBothOrNeither() {
        String name = "x" + ada.name();

        Response refused = nobody.post("/players", Map.of("name", name, "password", "short"));

        assertThat(row(json(refused, 400), "field")).isEqualTo("password");
        json(nobody.post("/players", Map.of("name", name, "password", PASSWORD)), 201);
        json(signIn(name, PASSWORD), 201);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "password1",
                "Password123",
                "12345678",
                "qwertyuiop",
                "P@ssw0rd",
                "aaaaaaaa",
                "iloveyou",
                "contraseña",
                "motdepasse1",
                "Passwort1"
            })
    void aCommonPasswordIsRefused(String common) {
        assertThat(List.of(
                        setPassword(Map.of("password", common)),
                        nobody.post("/players", Map.of("name", "x" + ada.name(), "password", common))))
                .allSatisfy(answer ->
                        assertThat(row(json(answer, 400), "reason", "field")).isEqualTo("password.common password"));
    }

    @Test
    void soIsOnesOwnNameWhileACommonOneThatIsStoredKeepsWorking() {
        assertProblem(setPassword(Map.of("password", ada.name())), 400, "invalid-request");
        long id = Play.playerOf(ada, parlour()).id();
        String hash = parlour().bean(SecretHashes.class).of(SecretKind.PASSWORD, "password1");
        parlour()
                .bean(Writer.class)
                .run(
                        Payer.NOBODY,
                        Scope.UPKEEP,
                        tx -> parlour().bean(Logins.class).setSecretHash(tx, id, hash));

        json(signIn(ada.name(), "password1"), 201);
        setPassword(Map.of("password", "password1", "current", "password1"))
                .then()
                .statusCode(204);
    }

    @Test
    void otherDevicesAreShownAndSignedOut() {
        setPassword(Map.of("password", PASSWORD));
        Api phone = ada.signedInBy(signIn(ada.name(), PASSWORD));
        assertThat(ok(phone.get("/players/me/account")).get("otherDevices")).hasSize(1);

        ada.delete("/tokens/others").then().statusCode(204);

        assertProblem(phone.get("/players/me"), 401, "unauthorized");
        assertThat(row(ok(ada.get("/players/me/account")), "devices", "otherDevices"))
                .isEqualTo("1 []");
    }

    @Test
    void aForgottenPasswordIsReplacedAfterAWaitByTheDeviceThatAsked() {
        setPassword(Map.of("password", PASSWORD));
        Api phone = ada.signedInBy(signIn(ada.name(), PASSWORD));
        Map<String, String> another = Map.of("password", "a kettle of otters");

        String due = row(ok(ada.post("/players/me/password-reset")), "passwordResetAt");

        assertThat(rows(ok(phone.get("/players/me/account")).get("otherDevices"), "passwordResetAt"))
                .containsExactly(due);
        parlour().clock().set(Instant.parse(due).minusSeconds(1));
        assertThat(row(ok(ada.post("/players/me/password-reset")), "passwordResetAt"))
                .isEqualTo(due);
        assertProblem(setPassword(another), 400, "invalid-request");
        parlour().clock().set(Instant.parse(due));
        assertProblem(phone.put("/players/me/password", another), 400, "invalid-request");
        setPassword(another).then().statusCode(204);
        json(signIn(ada.name(), another.get("password")), 201);
        assertProblem(setPassword(Map.of("password", PASSWORD)), 400, "invalid-request");
    }

    @Test
    void anyUseOfThePasswordCancelsAReset() {
        setPassword(Map.of("password", PASSWORD));
        List<Runnable> uses = List.of(
                () -> signIn(ada.name(), PASSWORD),
                () -> setPassword(Map.of("password", PASSWORD, "current", PASSWORD)));

        for (Runnable use : uses) {
            String due = row(ok(ada.post("/players/me/password-reset")), "passwordResetAt");
            use.run();
            parlour().clock().set(Instant.parse(due));
            assertProblem(setPassword(Map.of("password", "a kettle of otters")), 400, "invalid-request");
        }
    }

    @Test
    void theOperatorFindsAndCountsPlayersButNoMembers() {
        Stream.of("B_", "a_").forEach(start -> json(nobody.post("/players", Map.of("name", start + ada.name())), 201));
        Club.hostedBy(ada).join("c_" + ada.name());
        String search = "/players?limit=2&name=" + ada.name().toUpperCase(Locale.ROOT);

        JsonNode first = ok(Api.operator().get(search));
        JsonNode second = ok(Api.operator().get(search + "&cursor=" + row(first, "nextCursor")));

        assertThat(rows(first.get("items"), "name")).containsExactly("a_" + ada.name(), "B_" + ada.name());
        assertThat(rows(second.get("items"), "name")).containsExactly(ada.name());
        assertThat(row(second, "total", "nextCursor")).isEqualTo("3 null");
        assertThat(ok(Api.operator().get("/players")).get("total").asInt()).isGreaterThanOrEqualTo(3);
        assertThat(row(ok(Api.operator().request().queryParam("name", "%").get("/players")), "total"))
                .isEqualTo("0");
    }

    @Test
    void aPasswordThatIsItsOwnCurrentIsOnlyChecked() {
        setPassword(Map.of("password", PASSWORD));

        setPassword(Map.of("password", PASSWORD, "current", PASSWORD)).then().statusCode(204);
        assertThat(row(json(setPassword(Map.of("password", "no", "current", "no")), 403), "field"))
                .isEqualTo("current");
    }

    @Test
    void aWrongNameAWrongPasswordAndNoPasswordLookAlike() {
        setPassword(Map.of("password", PASSWORD));

        assertThat(List.of(
                        signIn(ada.name(), "wrong horse"),
                        signIn(ada.name() + "x", PASSWORD),
                        signIn(Api.newPlayer().name(), PASSWORD)))
                .allSatisfy(answer -> assertProblem(answer, 401, "unauthorized"))
                .extracting(answer -> answer.<String>path("detail"))
                .containsOnly("The name or the password is wrong.");
    }

    @Test
    void aChangeNeedsTheCurrentPasswordAndCanBeRetried() {
        String longer = "語".repeat(100);
        assertProblem(setPassword(Map.of("password", "short")), 400, "invalid-request");
        setPassword(Map.of("password", PASSWORD)).then().statusCode(204);
        setPassword(Map.of("password", PASSWORD)).then().statusCode(204);

        assertProblem(setPassword(Map.of("password", longer)), 400, "invalid-request");
        assertProblem(setPassword(Map.of("password", longer, "current", "a wrong guess")), 403, "forbidden");
        setPassword(Map.of("password", longer, "current", PASSWORD)).then().statusCode(204);
        setPassword(Map.of("password", longer, "current", PASSWORD)).then().statusCode(204);

        assertProblem(signIn(ada.name(), PASSWORD), 401, "unauthorized");
        assertProblem(signIn(ada.name(), longer.substring(1)), 401, "unauthorized");
        json(signIn(ada.name(), longer), 201);
    }

    @Test
    void wrongTriesAreSlowedAndLeaveTheOwnersTokenAndOtherAddressesAlone() {
        setPassword(Map.of("password", PASSWORD));
        parlour().clock().set(Instant.now());

        assertThat(AtOnce.times(12, i -> signIn(ada.name(), "wrong " + i).statusCode()))
                .filteredOn(status -> status == 401)
                .hasSize(10);

        Response slowed = signIn(ada.name(), PASSWORD);
        assertProblem(slowed, 429, "rate-limited");
        ok(ada.get("/players/me"));
        var elsewhere = new Caller("192.0.2.7", null, null, null, false);
        assertThat(parlour()
                        .bean(SignIns.class)
                        .signIn(ada.name(), PASSWORD, null, elsewhere)
                        .name())
                .isEqualTo(ada.name());
        parlour().clock().set(parlour().clock().instant().plusSeconds(Long.parseLong(slowed.header("Retry-After"))));
        json(signIn(ada.name(), PASSWORD), 201);
        json(signIn(ada.name(), PASSWORD), 201);
    }

    @Test
    void aRetriedSignInGivesTheSameToken() {
        setPassword(Map.of("password", PASSWORD));
        String key = UUID.randomUUID().toString();

        assertThat(AtOnce.times(
                                3,
                                i -> ada.signedInBy(nobody.request()
                                        .header("Idempotency-Key", key)
                                        .formParams("name", ada.name(), "password", PASSWORD)
                                        .post("/tokens")))
                        .stream()
                        .distinct())
                .singleElement()
                .satisfies(phone -> assertThat(row(ok(phone.get("/players/me/account")), "devices"))
                        .isEqualTo("2"));
    }

    @Test
    void replacingATokenEndsEveryOther() {
        setPassword(Map.of("password", PASSWORD));
        Api phone = ada.signedInBy(signIn(ada.name(), PASSWORD));
        ok(phone.get("/players/me"));

        Api renewed = ada.signedInBy(ada.post("/players/me/token"));

        assertProblem(phone.get("/players/me"), 401, "unauthorized");
        assertThat(row(ok(renewed.get("/players/me/account")), "canSignIn", "devices"))
                .isEqualTo("true 1");
    }

    @Test
    void aNewNameShowsEverywhereAtOnceAndFreesTheOld() {
        Play.goToUnusedMonday();
        String game = start(ada, "hangman");
        win(ada, game, 0);
        String challenge = begun(ada.post("/hangman/challenges", Map.of("rounds", 1)));
        giveUp(ada, begun(ada.post(challenge + "/games")));
        String name = "new-" + ada.name();

        assertThat(row(ok(ada.patch("/players/me", Map.of("name", name))), "name"))
                .isEqualTo(name);

        for (String path : List.of(
                "/players/me",
                "/players/" + name,
                game,
                game + "/moves",
                challenge,
                challenge + "/results",
                "/leaderboards/hangman?period=day")) {
            assertThat(ok(ada.get(path)).toString()).as(path).contains(name).doesNotContain('"' + ada.name());
        }
        json(nobody.post("/players", Map.of("name", ada.name())), 201);
    }

    @Test
    void aNewNameIsCheckedHoweverItComes() {
        Api other = Api.newPlayer();
        Map<String, String> lookAlike = Map.of("name", "р" + ada.name().substring(1));
        Map<String, String> offensive = Map.of("name", "sh1t_" + ada.name());

        List<Function<Map<String, String>, Response>> ways = List.of(
                body -> nobody.post("/players", body),
                body -> other.patch("/players/me", body),
                body -> Api.operator().patch("/players/" + other.name(), body));
        for (var way : ways) {
            assertProblem(way.apply(lookAlike), 409, "name-taken");
            assertProblem(way.apply(Map.of("name", "ME")), 409, "name-taken");
            assertProblem(way.apply(offensive), 400, "invalid-request");
        }
        ok(ada.patch("/players/me", Map.of("name", ada.name().toUpperCase(Locale.ROOT))));
    }

    @Test
    void oneOfTheLookAlikesThatRaceGetsIn() {
        assertThat(AtOnce.times(
                        3,
                        i -> nobody.post("/players", Map.of("name", "oоο".charAt(i) + ada.name()))
                                .statusCode()))
                .containsExactlyInAnyOrder(201, 409, 409);
    }

    @Test
    void theOperatorLetsBackInRenamesAndDeletes() {
        setPassword(Map.of("password", PASSWORD));
        Api operator = Api.operator();

        Api back = ada.signedInBy(operator.post("/players/" + ada.name() + "/token"));
        assertProblem(ada.get("/players/me"), 401, "unauthorized");
        assertProblem(signIn(ada.name(), PASSWORD), 401, "unauthorized");

        ok(operator.patch("/players/" + ada.name(), Map.of("name", "x" + ada.name())));
        assertThat(row(ok(back.get("/players/me")), "name")).isEqualTo("x" + ada.name());

        operator.delete("/players/x" + ada.name()).then().statusCode(204);
        assertProblem(back.get("/players/me"), 401, "unauthorized");
    }

    @Test
    void nobodyElseIsTheOperator() {
        String path = "/players/" + ada.name();
        Map.of(
                        nobody,
                        401,
                        new Api(ada.url(), null, ""),
                        401,
                        new Api(ada.url(), null, RunningParlour.ADMIN_TOKEN + "x"),
                        401,
                        ada,
                        403)
                .forEach((caller, status) -> assertThat(List.of(
                                caller.patch(path, Map.of("name", "x" + ada.name())),
                                caller.get("/players"),
                                caller.post(path + "/token"),
                                caller.delete(path)))
                        .extracting(Response::statusCode)
                        .containsOnly(status));
    }

    private Response setPassword(Map<String, String> body) {
        return ada.put("/players/me/password", body);
    }

    private Response signIn(String name, String password) {
        return nobody.post("/tokens", Map.of("name", name, "password", password));
    }
}
