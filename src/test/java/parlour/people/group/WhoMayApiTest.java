package parlour.people.group;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.start;
import static parlour.people.account.Play.win;
import static parlour.testing.Api.assertProblem;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** Each operation as the host, a member, the host acting as one, a member of another group, a stranger and nobody. */
@ExtendWith(RunningParlour.class)
class WhoMayApiTest {
    private final Club club = Club.create();
    private final Api mary = club.join("Mary Jane");
    private final Api outsider = Club.hostedBy(club.host()).join("Peter");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET    | /groups/ID                       |             | 200 200 200 200 200 200
            PATCH  | /groups/ID                       | open=false  | 401 403 403 403 403 200
            DELETE | /groups/ID                       |             | 401 403 403 403 403 204
            GET    | /groups/ID/members               |             | 401 403 403 403 403 200
            POST   | /groups/ID/register              | names=Ada   | 401 403 403 403 403 200
            PUT    | /groups/ID/members/u1            | name=Ada    | 401 403 403 403 403 200
            DELETE | /groups/ID/members/u1            |             | 401 403 403 403 403 204
            DELETE | /groups/ID/members/unknown       |             | 401 403 403 403 403 404
            POST   | /groups/ID/members/u1/token      |             | 401 403 403 403 403 201
            POST   | /groups/ID/members               | name=U1     | 409 409 409 409 409 409
            POST   | /groups                          | title=Chess | 401 201 403 403 403 201
            GET    | /leaderboards/hangman?group=ID   |             | 401 403 403 200 200 200
            PUT    | /players/me/pin                  | pin=2718    | 401 403 204 204 204 403
            PUT    | /players/me/password             | password=otterkettle | 401 204 403 403 403 204
            PATCH  | /players/me                      | name=me     | 401 409 403 403 403 409
            POST   | /players/me/token                |             | 401 200 200 403 200 200
            DELETE | /tokens/current                  |             | 401 409 204 403 204 409
            """)
    void nobodyAStrangerAnOutsiderTheHostAsAMemberAMemberAndTheHost(
            String method, String path, String form, String statuses) {
        club.put("u1", "u1");

        List<Response> answers = Stream.of(Api.anonymous(), Api.newPlayer(), outsider, club.as("u1"), mary, club.host())
                .map(caller -> form == null
                        ? caller.request()
                        : caller.request().contentType(ContentType.URLENC).body(form))
                .map(request -> request.request(method, path.replace("ID", club.id())))
                .toList();

        assertThat(answers).map(answer -> Integer.toString(answer.statusCode())).containsExactly(statuses.split(" "));
        assertThat(answers.subList(0, 3))
                .allSatisfy(answer -> assertThat(answer.asString()).doesNotContain("Mary"));
    }

    @Test
    void onlyTheHostActsAsAMember() {
        ok(club.as("u1").get("/players/me"));
        String header = club.id() + "/u1";

        assertProblem(new Api(mary.url(), null, null, header).get("/players/me"), 401, "unauthorized");
        for (Api other : List.of(mary, outsider, Api.newPlayer())) {
            assertProblem(new Api(other.url(), null, other.token(), header).get("/players/me"), 403, "forbidden");
        }
        for (String bad :
                List.of("u1", club.id(), club.id() + "/", club.id() + "/a b", club.id() + "/" + "k".repeat(65))) {
            assertProblem(
                    new Api(mary.url(), null, club.host().token(), bad).get("/players/me"), 400, "invalid-request");
        }
    }

    @Test
    void aMembersGameIsTheirsAlone() {
        String game = start(club.as("u1"), "hangman");

        for (Api other : List.of(club.host(), club.as("u2"), mary, outsider)) {
            assertProblem(other.guess(game, "e"), 403, "not-your-game");
        }
        ok(club.as("u1").guess(game, "e"));
    }

    @Test
    void aMembersNameIsNeverPublic() {
        Play.goToUnusedMonday();
        Api stranger = Api.newPlayer();
        Api member = club.join("m" + stranger.name());
        win(member, start(member, "hangman"), 0);
        String challenge = begun(stranger.post("/hangman/challenges", Map.of("rounds", 1)));
        giveUp(member, begun(member.post(challenge + "/games")));

        assertProblem(stranger.get("/players/" + member.name()), 404, "not-found");
        assertProblem(stranger.get("/leaderboards/hangman?around=" + member.name()), 404, "not-found");
        assertThat(ok(member.get("/leaderboards/hangman?period=day&around=me")).get("items"))
                .isEmpty();
        assertThat(stranger.get(challenge + "/results").asString())
                .contains("(group member)")
                .doesNotContain(member.name());
        for (Api other : List.of(stranger, outsider, Api.anonymous())) {
            assertThat(ok(other.get(challenge)).toString()).doesNotContain(member.name());
        }
        assertThat(ok(mary.get(challenge)).toString()).contains(member.name());
        json(stranger.post("/players", Map.of("name", member.name())), 201);
    }

    @Test
    void anAgentPlaysAsTheMemberThatItsHeaderNames() {
        club.put("u1", "Ada");
        Function<Api, Response> start = caller -> caller.post(
                "/mcp",
                Map.of(
                        "jsonrpc",
                        "2.0",
                        "id",
                        1,
                        "method",
                        "tools/call",
                        "params",
                        Map.of("name", "start_hangman", "arguments", Map.of())));

        assertThat(ok(start.apply(club.as("u1")))
                        .at("/result/structuredContent/player")
                        .asString())
                .isEqualTo("Ada");
        assertThat(ok(club.as("u1").get("/hangman")).get("items")).hasSize(1);
        assertThat(ok(club.host().get("/hangman")).get("items")).isEmpty();
        assertProblem(start.apply(new Api(mary.url(), null, mary.token(), club.id() + "/u1")), 403, "forbidden");
    }
}
