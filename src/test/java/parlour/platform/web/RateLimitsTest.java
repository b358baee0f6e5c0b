package parlour.platform.web;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.Json.assertFields;

import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.Parlour;

/** Low limits behind a trusted proxy, so that each test can come from an address of its own. */
class RateLimitsTest {

    private static Parlour parlour;
    private static Api api;

    @BeforeAll
    static void start(@TempDir Path data) {
        parlour = Parlour.start(
                data,
                "--parlour.rate-limit.requests-per-minute=3",
                "--parlour.rate-limit.sign-ups-per-hour=2",
                "--server.forward-headers-strategy=native");
        api = Api.at(parlour);
        // The first request is slow, and a quota refills meanwhile.
        api.get("/hangman/rules");
    }

    @AfterAll
    static void stop() {
        parlour.close();
    }

    @Test
    void anAddressIsCountedDownThenToldHowLongToWait() {
        for (int left = 2; left >= 0; left--) {
            Response allowed = from("192.0.2.1").get("/hangman/rules");
            // One more comes every 20 s, however many are missing.
            assertThat(allowed.header("RateLimit")).matches("\"requests\";r=" + left + ";t=(1\\d|20)");
            assertThat(allowed.header("RateLimit-Policy")).isEqualTo("\"requests\";q=3;w=60");
        }

        Response refused =
                from("192.0.2.1").header("Origin", "https://games.example").get("/hangman/rules");

        assertProblem(refused, 429, "rate-limited");
        assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 20);
        assertThat(refused.header("Access-Control-Expose-Headers")).contains("Retry-After", "RateLimit");
        assertThat(from("192.0.2.2").get("/hangman/rules").statusCode()).isEqualTo(200);
        assertThat(from("192.0.2.1").get("/actuator/health").statusCode()).isEqualTo(200);
    }

    @Test
    void aPlayerHasAQuotaOfTheirOwnWhereverTheyCallFrom() {
        String token = "Bearer " + signUp("192.0.2.3", "ada").path("token");
        AtOnce.times(3, i -> from("192.0.2.3").get("/hangman/rules"));

        assertThat(Stream.of("192.0.2.3", "192.0.2.3", "192.0.2.4", "192.0.2.5")
                        .map(address -> from(address)
                                .header("Authorization", token)
                                .get("/players/me")
                                .statusCode()))
                .containsExactly(200, 200, 200, 429);
    }

    @Test
    void aRefusedMoveIsNotMade() {
        String game = from("192.0.2.6").post("/mastermind").header("Location");
        AtOnce.times(2, i -> from("192.0.2.6").get(game));

        assertProblem(from("192.0.2.6").post(game + "/give-up"), 429, "rate-limited");
        assertFields(from("192.0.2.7").get(game), "status: 'playing'");
    }

    @Test
    void badTokensCountAgainstTheirAddress() {
        assertThat(AtOnce.times(
                        4,
                        i -> from("192.0.2.8")
                                .header("Authorization", "Bearer " + i)
                                .get("/players/me")
                                .statusCode()))
                .containsExactlyInAnyOrder(401, 401, 401, 429);
    }

    @Test
    void signUpsHaveALimitOfTheirOwn() {
        assertThat(Stream.of("one", "two", "three")
                        .map(name -> signUp("192.0.2.9", name).statusCode()))
                .containsExactly(201, 201, 429);
        assertThat(from("192.0.2.9").post("/hangman").statusCode()).isEqualTo(201);
    }

    @Test
    void aForwardedPortMakesNoNewAddress() {
        assertThat(IntStream.range(4001, 4005)
                        .map(port -> from("203.0.113.7:" + port)
                                .get("/hangman/rules")
                                .statusCode()))
                .containsExactly(200, 200, 200, 429);
    }

    @Test
    void byDefaultLimitsAreOnAndAForwardedAddressIsNotBelieved() {
        Api usual = Api.anonymous();
        List<Integer> left = IntStream.range(0, 5)
                .mapToObj(i -> usual.request()
                        .header("X-Forwarded-For", "192.0.2." + i)
                        .formParams("name", "someone", "numbered", true)
                        .post("/players"))
                .map(answer -> Integer.valueOf(answer.header("RateLimit").replaceAll(".*;r=(\\d+);.*", "$1")))
                .toList();

        assertThat(left.get(4)).isLessThan(left.get(0));
    }

    private static Response signUp(String address, String name) {
        return from(address).formParam("name", name).post("/players");
    }

    private static RequestSpecification from(String address) {
        return api.request().header("X-Forwarded-For", address);
    }
}
