package parlour.platform.web.limits;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.Json;
import parlour.testing.Parlour;

/** A small quota behind a trusted proxy, so that each test can come from an address of its own. */
class StorageQuotaTest {
    private static Parlour parlour;

    @BeforeAll
    static void start(@TempDir Path data) {
        parlour = Parlour.start(
                data, "--parlour.rate-limit.storage-per-hour=1MB", "--server.forward-headers-strategy=native");
    }

    @AfterAll
    static void stop() {
        parlour.close();
    }

    @Test
    void newNamesBringNoNewRoomWhileGamesInPlayAndOtherAddressesGoOn() {
        String game = Play.begun(from("192.0.2.1").formParam("code", "1234").post("/mastermind"));

        List<Response> answers = IntStream.range(0, 20)
                .mapToObj(i -> challengeUnderANewName("192.0.2.1", "n" + i))
                .toList();

        assertThat(answers.get(0).statusCode()).isEqualTo(201);
        Api.assertProblem(answers.get(19), 429, "rate-limited");
        assertThat(Long.parseLong(answers.get(19).header("Retry-After"))).isBetween(2L, 3600L);
        Json.assertFields(from("192.0.2.1").formParam("guess", "1234").post(game + "/guesses"), "status: 'won'");
        Play.begun(from("192.0.2.2").post("/mastermind"));
    }

    @Test
    void manyAtOnceFromOneNetworkStopAtTheQuota() {
        String batch = "{\"count\": 20, \"options\": {\"seed\": \"" + "語".repeat(1000) + "\"}}";

        List<Integer> statuses = AtOnce.times(
                30,
                i -> from("2001:db8::" + (i + 1))
                        .contentType(ContentType.JSON)
                        .body(batch)
                        .post("/mastermind/batch")
                        .statusCode());

        assertThat(statuses).containsOnly(201, 429);
        assertThat(Collections.frequency(statuses, 201) * 20 * 3000).isLessThan(1 << 20);
    }

    private static Response challengeUnderANewName(String address, String name) {
        Response signUp = from(address).formParam("name", name).post("/players");
        return signUp.statusCode() != 201
                ? signUp
                : from(address)
                        .header("Authorization", "Bearer " + signUp.path("token"))
                        .formParam("rounds", 1000)
                        .post("/hangman/challenges");
    }

    private static RequestSpecification from(String address) {
        return Api.at(parlour).request().header("X-Forwarded-For", address);
    }
}
