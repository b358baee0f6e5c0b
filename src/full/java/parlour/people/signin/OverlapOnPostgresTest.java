package parlour.people.signin;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.people.group.Club;
import parlour.platform.storage.postgres.LocalPostgres;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.Parlour;
import parlour.testing.RunningParlour;

/** On PostgreSQL, requests that arrive together run in different transactions. */
class OverlapOnPostgresTest {
    private static final int ROUNDS = 10;

    private static LocalPostgres postgres;
    private static Parlour parlour;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        postgres = new LocalPostgres();
        parlour = Parlour.start(folder, postgres.settings("--parlour.admin-token=" + RunningParlour.ADMIN_TOKEN));
    }

    @AfterAll
    static void stop() throws IOException {
        parlour.close();
        postgres.close();
    }

    @Test
    void requestsWithOneKeyGetOneAnswer() {
        Api nobody = Api.at(parlour);
        Club club = Club.hostedBy(nobody.signUp());
        for (int i = 0; i < ROUNDS; i++) {
            Api player = nobody.signedInBy(sentTogether(nobody, "/players", Map.of("name", "twice-" + i)));
            ok(player.signedInBy(sentTogether(player, "/players/me/token", Map.of()))
                    .get("/players/me"));
            ok(nobody.signedInBy(
                            sentTogether(nobody, club.path() + "/members", Map.of("name", "Ada " + i, "pin", "2718")))
                    .get("/players/me"));
        }
        var operator = new Api(parlour.url(), null, RunningParlour.ADMIN_TOKEN);
        assertThat(row(ok(operator.get("/players?name=twice-")), "total")).isEqualTo("" + ROUNDS);
    }

    @Test
    void oneOfThoseWhoRaceForANameGetsItEvenBesideASimilarOne() {
        for (int i = 0; i < ROUNDS; i++) {
            Club club = Club.hostedBy(Api.at(parlour).signUp());
            club.join("Arnie");

            assertThat(AtOnce.times(3, _ -> club.join("Amie", "").statusCode()))
                    .containsExactlyInAnyOrder(201, 409, 409);
        }
    }

    private static Response sentTogether(Api caller, String path, Map<String, String> body) {
        String key = UUID.randomUUID().toString();
        List<Response> answers = AtOnce.times(
                3,
                _ -> caller.request()
                        .header("Idempotency-Key", key)
                        .contentType(ContentType.JSON)
                        .body(body)
                        .post(path));
        assertThat(answers.stream()
                        .map(answer -> answer.statusCode() + answer.asString())
                        .distinct())
                .hasSize(1);
        return answers.getFirst();
    }
}
