package parlour.platform.web.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.lessThan;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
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

    @Test
    void aPupilWhoUsesUpTheSharedSpaceStopsNoClassmateAndNoUpkeep() {
        String school = "192.0.2.3";
        String teacher = tokenOf(from(school).formParam("name", "teacher").post("/players"));
        String group = "/groups/"
                + as(teacher, school).formParam("title", "4B").post("/groups").path("id");
        String greedy = tokenOf(from(school).formParam("name", "Greedy").post(group + "/members"));
        String inPlay = Play.begun(as(greedy, school).post("/mastermind"));
        fill(() -> as(greedy, school));
        Play.begun(from(school).post("/mastermind"));
        fill(() -> from(school));

        for (int i = 0; i < 30; i++) {
            String pupil = tokenOf(from(school).formParam("name", "Pupil " + i).post(group + "/members"));
            String game = Play.begun(as(pupil, school).formParam("code", "1234").post("/mastermind"));
            Json.assertFields(as(pupil, school).formParam("guess", "1234").post(game + "/guesses"), "status: 'won'");
        }
        as(greedy, school).post(inPlay + "/give-up").then().statusCode(200);
        as(tokenOf(as(greedy, school).post("/players/me/token")), school)
                .delete("/tokens/current")
                .then()
                .statusCode(204);
        as(teacher, school).formParam("open", false).patch(group).then().statusCode(200);
        as(teacher, school).delete(group).then().statusCode(204);
    }

    @Test
    void replacingAListIsCounted() {
        String owner = tokenOf(from("192.0.2.4").formParam("name", "lister").post("/players"));
        String words = "elephant = a large grey animal\n".repeat(1000);
        String list = "/hangman/lists/"
                + as(owner, "192.0.2.4")
                        .formParam("list", "cat")
                        .post("/hangman/lists")
                        .path("id");

        assertThat(IntStream.range(0, 8)
                        .map(_ -> as(owner, "192.0.2.4")
                                .formParam("list", words)
                                .put(list)
                                .statusCode()))
                .startsWith(200)
                .endsWith(429);
    }

    /** Large batches and then single games, until both are refused. */
    private static void fill(Supplier<RequestSpecification> caller) {
        for (int count : new int[] {100, 1}) {
            assertThat(IntStream.range(0, 200)
                            .anyMatch(_ -> caller.get()
                                            .formParam("count", count)
                                            .post("/mastermind/batch")
                                            .statusCode()
                                    == 429))
                    .isTrue();
        }
    }

    private static String tokenOf(Response answer) {
        return answer.then().statusCode(lessThan(300)).extract().path("token");
    }

    private static RequestSpecification as(String token, String address) {
        return from(address).header("Authorization", "Bearer " + token);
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
