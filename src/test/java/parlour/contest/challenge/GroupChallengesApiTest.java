package parlour.contest.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.people.account.Play.win;
import static parlour.testing.Api.assertProblem;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class GroupChallengesApiTest {
    private final Club club = Club.create();
    private final Api host = club.host();
    private final Api mary = club.join("Mary Jane");
    private final String challenge = begun(host.post("/hangman/challenges", Map.of("list", "ox", "group", club.id())));

    @Test
    void onlyItsMembersPlayAndOnlyTheyAndTheHostSeeIt() {
        assertThat(rows(ok(mary.get("/hangman/challenges")).get("items"), "id", "finished"))
                .containsExactly(id(challenge) + " null");
        ok(mary.guess(begun(mary.post(challenge + "/games")), "ox"));

        for (Api insider : List.of(host, club.join("Tom"))) {
            assertThat(rows(ok(insider.get(challenge)).get("standings"), "name"))
                    .containsExactly("Mary Jane");
        }
        assertProblem(Api.anonymous().get(challenge), 401, "unauthorized");
        assertProblem(host.post(challenge + "/games"), 403, "forbidden");
        for (Api outsider : List.of(Api.newPlayer(), Club.create().join("Mary Jane"))) {
            assertThat(List.of(
                            outsider.get(challenge),
                            outsider.post(challenge + "/games"),
                            outsider.post(challenge + "/players"),
                            outsider.post("/hangman/challenges", Map.of("rounds", 1, "group", club.id()))))
                    .allSatisfy(answer -> assertProblem(answer, 403, "forbidden"));
        }
    }

    @Test
    void aMembersNameStaysInTheGroupInAChallengeThatIsOpenToAll() {
        Api stranger = Api.newPlayer();
        String open = begun(stranger.post("/hangman/challenges", Map.of("list", "ox")));
        begun(mary.post(open + "/games"));

        assertThat(List.of(stranger.get(open), stranger.get(open + "/grid"), stranger.get(open + "/results")))
                .noneMatch(answer -> answer.asString().contains("Mary"));
        assertProblem(stranger.delete(open + "/players/Mary Jane"), 404, "not-found");
    }

    @Test
    void ofTwoMembersWithOneNameOneIsRemovedByTheirHandle() {
        for (String key : List.of("first", "second")) {
            club.put(key, "Sam");
            begun(club.as(key).post(challenge + "/games"));
        }
        assertProblem(host.delete(challenge + "/players/sam"), 400, "invalid-request");

        String handle = row(ok(host.get(challenge + "/grid")).at("/items/2"), "handle");
        assertThat(host.delete(challenge + "/players/" + handle).statusCode()).isEqualTo(204);

        ok(club.as("first").post(challenge + "/games"));
        assertProblem(club.as("second").post(challenge + "/games"), 403, "forbidden");
    }

    @Test
    void itGoesWithItsGroup() {
        begun(mary.post(challenge + "/games"));

        host.delete(club.path());

        assertProblem(host.get(challenge), 404, "not-found");
    }

    @Test
    void theHostAndTheMembersListAllThatIsSetForTheGroupAndNoOther() {
        String marys = begun(mary.post("/hangman/challenges", Map.of("list", "cat", "group", club.id())));
        begun(mary.post("/hangman/challenges", Map.of("list", "dog")));
        begun(host.post("/hangman/challenges", Map.of("list", "dog")));
        String listing = "/hangman/challenges?group=" + club.id();

        assertThat(rows(ok(host.get(listing)).get("items"), "id", "yours"))
                .containsExactly(id(marys) + " true", id(challenge) + " true");
        assertThat(rows(ok(mary.get(listing)).get("items"), "id", "yours"))
                .containsExactly(id(marys) + " true", id(challenge) + " false");
        assertProblem(Api.newPlayer().get(listing), 403, "forbidden");
        assertProblem(Club.create().join("Tom").get(listing), 403, "forbidden");
        assertProblem(host.get("/hangman/challenges?group=x"), 404, "not-found");
    }

    @Test
    void theHostMayDoWithAMembersChallengeWhatItsCreatorMay() {
        Api tom = club.join("Tom");
        String race = begun(mary.post("/hangman/challenges", Map.of("list", "cat", "group", club.id(), "race", true)));
        assertThat(row(ok(host.post(race + "/start")), "yours")).isEqualTo("true");
        String game = begun(tom.post(race + "/games"));

        for (String path : List.of(race + "/results", race + "/rounds", race + "/grid")) {
            ok(host.get(path));
            assertProblem(tom.get(path), 403, "not-your-game");
            assertProblem(Club.create().host().get(path), 403, "not-your-game");
        }
        ok(host.get(game + "/moves"));
        assertProblem(host.guess(game, "c"), 403, "not-your-game");
        assertThat(row(ok(host.request().formParam("title", "Kind").patch(race)), "title"))
                .isEqualTo("Kind");
        assertThat(host.delete(race + "/players/Tom").statusCode()).isEqualTo(204);
        assertThat(host.delete(race).statusCode()).isEqualTo(204);
        assertProblem(mary.get(race), 404, "not-found");
    }

    @Test
    void theListSaysHowFarEachHasComeAndTheGridWhoHasNotBegun() {
        String work = begun(host.post("/hangman/challenges", Map.of("list", "cat\ndog", "group", club.id())));
        club.join("Idle");
        Api tom = club.join("Tom");
        Api gone = club.join("Gone");
        for (Api pupil : List.of(mary, mary, tom, gone)) {
            win(pupil, begun(pupil.post(work + "/games")), 0);
        }
        host.delete(work + "/players/Gone");
        String listing = "/hangman/challenges?group=" + club.id();

        assertThat(rows(ok(host.get(listing)).get("items"), "begun", "completed"))
                .containsExactly("2 1", "0 0");
        assertThat(rows(ok(tom.get(listing)).get("items"), "finished", "begun")).containsExactly("1 null", "null null");
        JsonNode first = ok(host.get(work + "/grid?limit=2"));
        JsonNode rest = ok(host.get(work + "/grid?cursor=" + row(first, "nextCursor")));
        assertThat(rows(first.get("items"), "name", "marks")).containsExactly("Mary Jane ww", "Idle ");
        assertThat(rows(rest.get("items"), "name", "marks")).containsExactly("Tom w");
    }

    @Test
    void onlyTheHostsChallengesEarnPoints() {
        String marys = begun(mary.post("/hangman/challenges", Map.of("list", "cat", "group", club.id())));
        String openToAll = begun(host.post("/hangman/challenges", Map.of("list", "cat")));

        assertThat(List.of(challenge, marys, openToAll))
                .extracting(path -> win(mary, begun(mary.post(path + "/games")), 0)
                                .get("points")
                                .asInt()
                        > 0)
                .containsExactly(true, false, false);
    }

    @ParameterizedTest
    @CsvSource({"false, 24, 1", "true, 0, 0"})
    void aRoundThatIsWonAfterClosingEarnsPointsExceptInARace(boolean race, int points, int rows) {
        String work = begun(host.post("/hangman/challenges", Map.of("list", "cat", "group", club.id(), "race", race)));
        if (race) {
            ok(host.post(work + "/start"));
        }
        String round = begun(mary.post(work + "/games"));
        ok(host.patch(work, Map.of("closesAt", "now")));

        assertThat(ok(mary.guess(round, "cat")).get("points").asInt()).isEqualTo(points);
        assertThat(ok(host.get("/leaderboards/hangman?group=" + club.id())).get("items"))
                .hasSize(rows);
    }

    @Test
    void theOldHostsWorkGoesWithAHandover() {
        Api successor = Api.newPlayer();
        String marys = begun(mary.post("/hangman/challenges", Map.of("list", "cat", "group", club.id())));

        ok(host.patch(club.path(), Map.of("host", successor.name())));

        assertProblem(host.get(challenge + "/results"), 403, "not-your-game");
        assertThat(ok(host.get("/hangman/challenges")).get("items")).isEmpty();
        assertThat(host.delete("/players/me").statusCode()).isEqualTo(204);
        assertThat(rows(ok(successor.get("/hangman/challenges")).get("items"), "id"))
                .containsExactly(id(challenge));
        ok(mary.get(marys + "/results"));
        assertThat(win(mary, begun(mary.post(challenge + "/games")), 0)
                        .get("points")
                        .asInt())
                .isPositive();
    }

    @Test
    void oneThatIsDealtWhileItsGroupIsDeletedIsNotLeftBehind() {
        List<Integer> answers = AtOnce.times(
                4,
                i -> (i == 0
                                ? host.delete(club.path())
                                : host.post("/hangman/challenges", Map.of("rounds", 3000, "group", club.id())))
                        .statusCode());

        assertThat(answers).startsWith(204).isSubsetOf(204, 201, 404);
        assertThat(ok(host.get("/hangman/challenges")).get("items")).isEmpty();
    }

    @Test
    void theOperatorManagesItsChallengesAndSharedGamesAsItsHostDoes() {
        Api operator = Api.operator();
        String round = begun(mary.post(challenge + "/games"));
        ok(mary.guess(round, "ox"));
        String hanging = begun(mary.post("/hangman", Map.of("group", club.id())));

        for (String path : List.of(
                "/hangman/challenges?group=" + club.id(),
                challenge,
                challenge + "/grid",
                challenge + "/rounds",
                round + "/moves",
                round + "/review",
                "/hangman?group=" + club.id())) {
            assertThat(ok(operator.get(path))).as(path).isEqualTo(ok(host.get(path)));
        }
        assertThat(rows(ok(operator.get(challenge + "/results")).get("items"), "name"))
                .containsExactly("Mary Jane");
        assertThat(row(ok(operator.post(hanging + "/give-up")), "status")).isEqualTo("lost");
        assertThat(row(ok(operator.patch(challenge, Map.of("open", false))), "open"))
                .isEqualTo("false");
        assertThat(operator.delete(challenge + "/players/Mary Jane").statusCode())
                .isEqualTo(204);
        assertThat(row(ok(operator.post(challenge + "/players/Mary Jane/restore")), "players"))
                .isEqualTo("1");
        assertThat(operator.delete(challenge).statusCode()).isEqualTo(204);
    }

    @Test
    void theOperatorNeitherPlaysNorReachesWhatElseIsTheHosts() {
        Api operator = Api.operator();
        String hostsGame = begun(host.post("/hangman"));

        assertThat(List.of(
                        operator.post(challenge + "/games"),
                        operator.guess(begun(mary.post("/hangman", Map.of("group", club.id()))), "e"),
                        operator.get(hostsGame),
                        operator.get(begun(mary.post("/hangman"))),
                        operator.get(begun(host.post("/hangman/challenges", Map.of("list", "ox"))) + "/rounds"),
                        operator.get("/hangman"),
                        operator.get("/hangman/challenges")))
                .allSatisfy(answer -> assertProblem(answer, 401, "unauthorized"));
        assertProblem(operator.get(hostsGame + "?group=" + club.id()), 400, "invalid-request");
    }

    @Test
    void whatStandsForAHiddenNameIsInTheReadersLanguage() {
        Api stranger = Api.newPlayer();
        String open = begun(stranger.post("/hangman/challenges", Map.of("list", "ox")));
        String round = begun(mary.post(open + "/games"));
        ok(mary.guess(round, "o"));

        for (String type : List.of("application/json", "text/plain")) {
            for (String path : List.of(open, open + "/grid", round + "/moves")) {
                assertThat(stranger.request()
                                .accept(type)
                                .header("Accept-Language", "de")
                                .get(path)
                                .asString())
                        .contains("(Gruppenmitglied)");
            }
        }
        assertThat(row(ok(stranger.request().header("Accept-Language", "es").get(round)), "player"))
                .isEqualTo("(miembro de un grupo)");
        assertThat(row(ok(stranger.get(round)), "player")).isEqualTo("(group member)");
    }
}
