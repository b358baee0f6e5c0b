package parlour.contest.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.people.account.Play.win;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.RunningParlour.parlour;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class HostingRacesApiTest {
    private final Api host = Api.newPlayer();
    private final Api ada = Api.newPlayer();
    private final Api bob = Api.newPlayer();

    @Test
    void aLockedChallengeLetsNobodyNewInAndTheOthersPlayOn() {
        String race = started(Map.of("rounds", 2));
        ok(ada.post(race + "/players"));

        assertThat(row(ok(host.patch(race, Map.of("open", false))), "open", "closed"))
                .isEqualTo("false false");

        assertProblem(bob.post(race + "/players"), 409, "challenge-closed");
        assertThat(row(json(bob.post(race + "/games"), 409), "reason")).isEqualTo("challenge.locked");
        begun(ada.post(race + "/games"));
        begun(host.post(race + "/games"));
        ok(host.patch(race, Map.of("open", true)));
        begun(bob.post(race + "/games"));
        assertProblem(bob.post(started(Map.of("rounds", 1, "open", false)) + "/games"), 409, "challenge-closed");
    }

    @Test
    void aRemovalIsUndoneWithAllThatThePlayerHasPlayed() {
        String race = started(Map.of("list", "quiz\nfox"));
        win(ada, begun(ada.post(race + "/games")), 0);
        String underWay = begun(ada.post(race + "/games"));
        String handle = row(ok(host.get(race)).at("/standings/0"), "handle");

        assertThat(host.delete(race + "/players/" + handle).statusCode()).isEqualTo(204);
        win(ada, underWay, 0);

        assertThat(rows(ok(host.get(race)).get("removed"), "name", "handle"))
                .containsExactly(ada.name() + " " + handle);
        assertThat(row(ok(ada.get(race)), "players", "you", "removed")).isEqualTo("0 null null");
        assertThat(ok(host.get(race + "/results")).get("items")).isEmpty();
        assertProblem(ada.post(race + "/players/" + ada.name() + "/restore"), 403, "not-your-game");
        assertProblem(host.post(race + "/players/nobody/restore"), 404, "not-found");
        for (String who : List.of(ada.name().toUpperCase(Locale.ROOT), ada.name(), handle)) {
            JsonNode restored = ok(host.post(race + "/players/" + who + "/restore"));
            assertThat(rows(restored.get("standings"), "name", "won")).containsExactly(ada.name() + " 2");
            assertThat(restored.get("removed")).isEmpty();
        }
        assertThat(rows(ok(host.get(race + "/grid")).get("items"), "marks")).containsExactly("ww");
        assertThat(rows(ok(host.get(race + "/results")).get("items"), "status")).containsExactly("won", "won");
        assertThat(row(ok(bob.get(race)).at("/standings/0"), "handle")).isEqualTo("null");
        assertThat(row(ok(ada.get(race)).get("you"), "handle")).isEqualTo(handle);
    }

    @Test
    void racingAgainKeepsEveryoneAndTheOptionsButNotTheSecrets() {
        String race = started(
                Map.of("rounds", 5, "difficulty", "easy", "lives", 9, "timeLimit", 60, "seed", "s", "title", "Friday"));
        win(ada, begun(ada.post(race + "/games")), 0);
        ok(bob.post(race + "/players"));
        host.delete(race + "/players/" + bob.name());
        assertProblem(ada.post(race + "/again"), 403, "not-your-game");

        List<String> made = AtOnce.times(3, _ -> begun(host.post(race + "/again")));

        String next = made.getFirst();
        assertThat(made).containsOnly(next);
        JsonNode old = ok(host.get(race));
        JsonNode lobby = ok(host.get(next));
        assertThat(row(old, "next", "closed")).isEqualTo(id(next) + " true");
        assertThat(row(lobby, "startsAt", "closed", "next", "seed")).isEqualTo("null false null null");
        String[] kept = {"title", "rounds", "race", "open", "timeLimit", "joinCode", "options", "removed"};
        assertThat(row(lobby, kept)).isEqualTo(row(old, kept));
        assertThat(rows(lobby.get("standings"), "name", "won")).containsExactly(ada.name() + " 0");
        assertThat(secrets(next)).hasSize(5).doesNotContainAnyElementsOf(secrets(race));
        assertProblem(bob.post(next + "/players"), 403, "forbidden");
    }

    @Test
    void ownSecretsComeAgainAndOnlyARaceIsRepeated() {
        String race = started(Map.of("list", "quiz\nfox"));

        assertThat(secrets(begun(host.post(race + "/again")))).containsExactly("quiz", "fox");
        assertProblem(
                host.post(begun(host.post("/hangman/challenges", Map.of("rounds", 1))) + "/again"),
                400,
                "invalid-request");
    }

    @Test
    void aCreatorWhoRacesSeesNoSecretOrRivalsMoveUntilTheyFinish() {
        String race = started(Map.of("rounds", 1));
        String own = begun(host.post(race + "/games"));
        String rivals = begun(ada.post(race + "/games"));
        win(ada, rivals, 1);
        List<String> revealing =
                List.of(race + "/rounds", race + "/results", rivals, rivals + "/moves", rivals + "/review");

        assertThat(revealing)
                .allSatisfy(path -> assertThat(host.get(path).statusCode()).isEqualTo(403));
        assertThat(List.of("/rounds", "/results", "/grid"))
                .allSatisfy(
                        view -> assertProblem(host.request().accept("text/csv").get(race + view), 403, "forbidden"));

        giveUp(host, own);
        revealing.forEach(path -> ok(host.get(path)));
    }

    @Test
    void aCreatorRacesOnlyOnSecretsThatTheServiceChose() {
        assertThat(row(json(host.post(started(Map.of("list", "quiz")) + "/players"), 403), "reason"))
                .isEqualTo("race.own-secrets");
        begun(host.post(started(Map.of("rounds", 1, "group", Club.hostedBy(host).id())) + "/games"));
    }

    @Test
    void aRoundThatRunsOutOfTimeIsLost() {
        String race = started(Map.of("rounds", 1, "timeLimit", 30));
        String round = begun(ada.post(race + "/games"));
        String expiresAt = row(ok(ada.get(round)), "expiresAt");
        assertThat(row(ok(bob.get(race)).at("/standings/0/progress"), "expiresAt"))
                .isEqualTo(expiresAt);

        parlour().clock().set(Instant.parse(expiresAt));

        assertThat(row(ok(ada.get(round)), "status")).isEqualTo("lost");
        assertThat(row(ok(ada.get(race)).get("you"), "finished", "won")).isEqualTo("1 0");
        assertThat(rows(ok(host.get(race + "/results")).get("items"), "status", "gaveUp"))
                .containsExactly("lost false");
        assertThat(row(json(host.post("/hangman/challenges", Map.of("rounds", 1, "timeLimit", 4)), 400), "field"))
                .isEqualTo("timeLimit");
    }

    private String started(Map<String, ?> options) {
        Map<String, Object> ofRace = new HashMap<>(options);
        ofRace.put("race", true);
        String race = begun(host.post("/hangman/challenges", ofRace));
        ok(host.post(race + "/start"));
        return race;
    }

    private List<String> secrets(String race) {
        return rows(ok(host.get(race + "/rounds")).get("items"), "secret");
    }
}
