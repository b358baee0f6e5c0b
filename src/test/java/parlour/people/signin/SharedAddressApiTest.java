package parlour.people.signin;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.testing.Api.assertProblem;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.Parlour;

/** Many people behind one address. A trusted proxy lets each test have an address of its own. */
class SharedAddressApiTest {
    private static final String PASSWORD = "correct horse battery";
    private static final int SIGN_UPS = 300;

    private static Parlour parlour;

    private final Club club = Club.hostedBy(Api.at(parlour)
            .signedInBy(
                    post("192.0.2.1", "/players", Map.of("name", "teacher", "numbered", true, "password", PASSWORD))));

    @BeforeAll
    static void start(@TempDir Path data) {
        parlour = Parlour.start(
                data,
                "--parlour.rate-limit.sign-ups-per-hour=" + SIGN_UPS,
                "--parlour.rate-limit.wrong-codes-per-minute=3",
                "--server.forward-headers-strategy=native");
    }

    @AfterAll
    static void stop() {
        parlour.close();
    }

    @Test
    void allJoinWithPinsAtOnceAndUsedUpSignUpsStopNobodyFromComingBack() {
        String school = "198.51.100.1";

        assertThat(AtOnce.times(
                        SIGN_UPS, i -> join(school, "Pupil " + i, "2718").statusCode()))
                .containsOnly(201);

        // The bucket refills meanwhile.
        assertThat(IntStream.range(0, 20).map(i -> join(school, "Late " + i, "").statusCode()))
                .contains(429);
        ok(join(school, "Pupil 7", "2718"));
        json(signIn(school, PASSWORD), 201);
    }

    @Test
    void refusalsAndRetriesCostNoSignUp() {
        String school = "198.51.100.2";
        String key = UUID.randomUUID().toString();
        for (int i = 0; i < 3; i++) {
            json(
                    Api.at(parlour)
                            .request()
                            .header("X-Forwarded-For", school)
                            .header("Idempotency-Key", key)
                            .formParams("name", "Ada", "pin", "2718")
                            .post(club.path() + "/members"),
                    201);
        }
        for (int i = 0; i < 4; i++) {
            json(join(school, "Ada", "100" + i), 409);
            json(join(school, "Аda", ""), 409);
            json(join(school, "sh1t", ""), 400);
        }

        assertThat(join(school, "Bob", "").header("RateLimit")).matches("\"sign-ups\";r=29[89];.*");
    }

    @Test
    void triesFromManyAddressesHaveACeilingThatSparesWhereTheOwnerHasBeen() {
        json(join("198.51.100.3", "Ada", "2718"), 201);
        parlour.clock().set(Instant.now());

        List<Integer> answers = IntStream.range(0, 35)
                .mapToObj(i -> join("203.0.113." + i, "Ada", "10" + (10 + i)).statusCode())
                .toList();

        assertThat(answers.subList(0, 30)).containsOnly(409);
        assertThat(answers.subList(30, 35)).containsOnly(429);
        ok(join("198.51.100.3", "Ada", "2718"));
        assertProblem(join("198.51.100.4", "Ada", "2718"), 429, "rate-limited");
        parlour.clock().set(parlour.clock().instant().plusSeconds(600));
        ok(join("198.51.100.4", "Ada", "2718"));
    }

    @Test
    void triesAtManyNamesHaveACeilingThatSparesThoseWhoHaveBeenAtThatAddress() {
        String school = "198.51.100.6";
        json(join(school, "Ada", "2718"), 201);
        ok(club.host().patch(club.path(), Map.of("open", false)));
        parlour.clock().set(Instant.now());
        WrongTries tries = parlour.bean(WrongTries.class);

        IntStream.range(0, 500).forEach(i -> tries.ownerOf(SecretKind.PIN, "1234", "name " + i, List.of(), school));

        assertProblem(join(school, "Bob", "1234"), 429, "rate-limited");
        ok(join(school, "Ada", "2718"));
    }

    @Test
    void wrongJoinCodesAreLimitedForTheirAddressAndStopNothingElse() {
        IntFunction<Response> lookUp = address -> Api.at(parlour)
                .request()
                .header("X-Forwarded-For", "198.51.100." + address)
                .get("/join/BCDFGH");

        assertThat(IntStream.range(0, 6).mapToObj(_ -> lookUp.apply(7).statusCode()))
                .startsWith(404, 404, 404)
                .endsWith(429);
        assertProblem(lookUp.apply(8), 404, "not-found");
        json(join("198.51.100.7", "Ada", ""), 201);
    }

    @Test
    void guessesAtTheTeachersAddressLeaveHerDeviceItsOwnTries() {
        String school = "198.51.100.5";
        AtOnce.times(10, i -> signIn(school, "wrong " + i));

        club.host()
                .request()
                .header("X-Forwarded-For", school)
                .formParams("password", "another long phrase", "current", PASSWORD)
                .put("/players/me/password")
                .then()
                .statusCode(204);

        assertThat(row(json(signIn(school, "another long phrase"), 201), "name"))
                .isEqualTo(club.host().name());
    }

    private Response join(String address, String name, String pin) {
        return post(address, club.path() + "/members", Map.of("name", name, "pin", pin));
    }

    private Response signIn(String address, String password) {
        return post(address, "/tokens", Map.of("name", club.host().name(), "password", password));
    }

    private static Response post(String address, String path, Map<String, ?> fields) {
        return Api.at(parlour)
                .request()
                .header("X-Forwarded-For", address)
                .contentType(ContentType.JSON)
                .body(fields)
                .post(path);
    }
}
