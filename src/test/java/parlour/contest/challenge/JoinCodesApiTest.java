package parlour.contest.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.RunningParlour.parlour;

import io.restassured.response.Response;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class JoinCodesApiTest {
    private final Api host = Api.newPlayer();
    private final String race = begun(host.post("/hangman/challenges", Map.of("list", "quiz", "race", true)));
    private final String code = row(ok(host.get(race)), "joinCode");

    @Test
    void aCodeLeadsToItsRaceHoweverItIsTyped() {
        assertThat(code).matches("[BCDFGHJKMNPQRSTVWXZ]{6}");
        for (String typed : List.of(
                code,
                code.toLowerCase(Locale.ROOT),
                " " + code.replaceAll("[A-Z]", "$0 "),
                code.replaceFirst("...", "$0-"))) {
            assertThat(ok(find(typed)))
                    .hasToString("{\"game\":\"hangman\",\"id\":\"" + id(race) + "\",\"title\":\"Hangman race\"}");
        }
        assertThat(row(json(find("AEIOUY"), 404), "reason", "field")).isEqualTo("race.wrong-code code");
        assertThat(row(ok(host.get(begun(host.post("/hangman/challenges", Map.of("rounds", 1))))), "joinCode"))
                .isEqualTo("null");
    }

    @Test
    void itWorksUntilADayAfterTheLastActivity() {
        Api player = Api.newPlayer();
        List<Runnable> activities = List.of(
                () -> ok(player.post(race + "/players")),
                () -> ok(host.post(race + "/start")),
                () -> begun(player.post(race + "/games")),
                () -> ok(player.guess(player.post(race + "/games").header("Location"), "q")));
        for (Runnable activity : activities) {
            activity.run();
            pass(23);
            ok(find(code));
        }
        pass(2);
        assertProblem(find(code), 404, "not-found");
        ok(player.get(race));
    }

    @Test
    void itLeadsToTheLatestRaceThatIsLeft() {
        String second = begun(host.post(race + "/again"));
        String third = begun(host.post(second + "/again"));
        assertThat(row(ok(find(code)), "id")).isEqualTo(id(third));

        host.delete(second);
        assertThat(row(ok(host.get(race)), "next")).isEqualTo(id(third));
        host.delete(third);
        assertThat(row(ok(find(code)), "id")).isEqualTo(id(race));
        host.delete(race);
        assertProblem(find(code), 404, "not-found");
    }

    @Test
    void aGroupsRaceNamesItsGroupUntilItCloses() {
        Club club = Club.hostedBy(host);
        JsonNode ours =
                json(host.post("/mastermind/challenges", Map.of("rounds", 1, "race", true, "group", club.id())), 201);

        assertThat(row(ok(find(row(ours, "joinCode"))), "game", "group")).isEqualTo("mastermind " + club.id());
        ok(host.patch("/mastermind/challenges/" + row(ours, "id"), Map.of("closesAt", "now")));
        assertThat(ok(find(row(ours, "joinCode"))).propertyNames()).containsExactly("game", "id", "title");
    }

    private static Response find(String typed) {
        return Api.anonymous().get("/join/" + typed);
    }

    private static void pass(int hours) {
        parlour().clock().set(parlour().clock().instant().plus(Duration.ofHours(hours)));
    }
}
