package parlour.contest.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.testing.Api.assertProblem;

import io.restassured.response.Response;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.Parlour;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class GuestsApiTest {
    private final Api host = Api.newPlayer();
    private final Api nobody = Api.anonymous();
    private final String race = newRace(host);

    @Test
    void aGuestIsInTheStandingsAtOnceAndPlays() {
        JsonNode joined = json(nobody.post(race + "/guests", Map.of("name", "Emma B")), 201);
        var emma = new Api(host.url(), "Emma B", row(joined, "token"));

        assertThat(joined.propertyNames()).containsExactly("name", "token");
        assertThat(rows(ok(nobody.get(race)).get("standings"), "name")).containsExactly("Emma B");
        ok(host.post(race + "/start"));
        String game = begun(emma.post(race + "/games"));
        ok(emma.guess(game, "quiz"));
        json(emma.post("/hangman/batch", Map.of("count", 1, "challenge", id(race))), 201);
        ok(emma.get(game + "/moves"));
        assertThat(row(ok(emma.get(race)).get("you"), "name", "won")).isEqualTo("Emma B 1");
        assertThat(rows(ok(host.get(race + "/grid")).get("items"), "name", "marks"))
                .containsExactly("Emma B wp");
    }

    @Test
    void aNameIsTakenOnlyInItsChallengeAndAPinComesBack() {
        json(join(race, "Emma", "1234"), 201);

        assertProblem(join(race, "emma", "4321"), 409, "name-taken");
        assertThat(row(ok(join(race, " EMMA ", "1234")), "name")).isEqualTo("Emma");
        json(join(newRace(host), "Emma", "4321"), 201);
        json(join(race, host.name(), "4321"), 201);
        Api player = Api.newPlayer();
        ok(player.post(race + "/players"));
        assertProblem(join(race, player.name().toUpperCase(Locale.ROOT), "4321"), 409, "name-taken");
        assertThat(row(ok(host.get(race)), "players")).isEqualTo("3");
    }

    @Test
    void aLostAnswerIsGivenAgain() {
        String key = UUID.randomUUID().toString();
        Supplier<Response> join = () -> nobody.request()
                .header("Idempotency-Key", key)
                .formParam("name", "Emma")
                .post(race + "/guests");
        JsonNode first = json(join.get(), 201);
        ok(host.patch(race, Map.of("open", false)));

        assertThat(json(join.get(), 201)).isEqualTo(first);
    }

    @Test
    void theTokenIsForNothingElse() {
        Api emma = guest(race, "Emma");
        String other = begun(host.post("/hangman/challenges", Map.of("rounds", 1)));

        assertThat(List.of(
                        emma.get(other),
                        emma.post(other + "/games"),
                        emma.post(other + "/players"),
                        emma.post("/hangman/batch", Map.of("count", 1, "challenge", id(other))),
                        emma.post("/hangman/batch", Map.of("count", 1)),
                        emma.post("/hangman"),
                        emma.post("/hangman/challenges", Map.of("rounds", 1)),
                        emma.get(race + "/rounds"),
                        emma.post(race + "/start")))
                .extracting(Response::statusCode)
                .containsOnly(403);
        assertThat(ok(host.get("/groups")).get("items")).isEmpty();
    }

    @Test
    void whileItIsLockedOnlyItsCreatorAddsGuestsAndOnceItIsFinalNobodyDoes() {
        json(join(race, "Emma", "1234"), 201);
        ok(host.patch(race, Map.of("open", false)));

        assertProblem(join(race, "Late", "1234"), 409, "challenge-closed");
        ok(join(race, "Emma", "1234"));
        json(host.post(race + "/guests", Map.of("name", "Agent")), 201);

        ok(host.patch(race, Map.of("open", true, "closesAt", "now")));
        assertProblem(join(race, "Late", "1234"), 409, "challenge-closed");
        assertProblem(host.post(race + "/guests", Map.of("name", "Late")), 409, "challenge-closed");
        ok(join(race, "Emma", "1234"));
        assertThat(rows(ok(host.get(race)).get("standings"), "name")).containsExactly("Emma", "Agent");
    }

    @Test
    void aGroupsChallengeHasNone() {
        String work = begun(host.post(
                "/hangman/challenges",
                Map.of("rounds", 1, "group", Club.hostedBy(host).id())));

        assertProblem(join(work, "Emma", "1234"), 403, "forbidden");
        assertProblem(host.post(work + "/guests", Map.of("name", "Emma")), 403, "forbidden");
    }

    @Test
    void theyRaceAgainAndGoWithTheLastRaceThatTheyAreIn() {
        Api emma = guest(race, "Emma");
        String second = begun(host.post(race + "/again"));
        ok(host.post(second + "/start"));
        begun(emma.post(second + "/games"));
        String third = begun(host.post(second + "/again"));
        Api late = guest(third, "Late");
        assertThat(row(ok(emma.get(race)), "next")).isEqualTo(id(second));

        host.delete(third);
        host.delete(race);

        assertProblem(late.get(second), 401, "unauthorized");
        assertThat(row(ok(emma.get(second)).get("you"), "name")).isEqualTo("Emma");
        host.delete(second);
        assertProblem(emma.get(second), 401, "unauthorized");
    }

    @Test
    void theyGoWithItsCreator() {
        Api emma = guest(race, "Emma");

        assertThat(host.delete("/players/me").statusCode()).isEqualTo(204);

        assertProblem(emma.get(race), 401, "unauthorized");
    }

    @Test
    void aClassAndThenASchoolGetInAtOnceFromOneAddressUnderTheDefaultLimits(@TempDir Path data) {
        try (Parlour school = Parlour.start(data)) {
            Api stranger = Api.at(school);
            Api teacher = stranger.signUp();
            for (int pupils : List.of(30, 300)) {
                String big = newRace(teacher);
                String code = row(ok(teacher.get(big)), "joinCode");

                List<Api> guests = AtOnce.times(pupils, i -> {
                    ok(stranger.get("/join/" + code));
                    return stranger.signedInBy(
                            stranger.post(big + "/guests", Map.of("name", "Pupil " + i, "pin", "2718")));
                });
                ok(teacher.post(big + "/start"));
                AtOnce.times(pupils, i -> begun(guests.get(i).post(big + "/games")));

                assertThat(guests)
                        .allSatisfy(guest -> assertThat(
                                        row(ok(guest.get(big + "?limit=10")).get("you"), "name"))
                                .isEqualTo(guest.name()));
                assertThat(rows(ok(teacher.get(big)).get("standings"), "progress"))
                        .hasSize(pupils)
                        .doesNotContain("null");
            }

            String ownCode = row(ok(teacher.get(newRace(teacher))), "joinCode");
            String byLink = newRace(teacher);
            assertThat(IntStream.range(0, 100)
                            .map(_ -> stranger.get("/join/AAAAAA").statusCode()))
                    .startsWith(404)
                    .contains(429);
            assertProblem(stranger.get("/join/" + ownCode), 429, "rate-limited");
            json(stranger.post(byLink + "/guests", Map.of("name", "Emma")), 201);
        }
    }

    @Test
    void aRestartInMidRaceLosesNothing(@TempDir Path data) {
        String running;
        Api emma;
        JsonNode before;
        try (Parlour first = Parlour.start(data)) {
            Api teacher = Api.at(first).signUp();
            running = newRace(teacher);
            emma = teacher.signedInBy(Api.at(first).post(running + "/guests", Map.of("name", "Emma")));
            ok(teacher.post(running + "/start"));
            ok(emma.guess(begun(emma.post(running + "/games")), "q"));
            before = ok(emma.get(running));
        }

        try (Parlour second = Parlour.start(data)) {
            assertThat(ok(new Api(second.url(), emma.name(), emma.token()).get(running)))
                    .isEqualTo(before);
            assertThat(row(ok(Api.at(second).get("/join/" + row(before, "joinCode"))), "id"))
                    .isEqualTo(id(running));
        }
    }

    private static String newRace(Api creator) {
        return begun(creator.post("/hangman/challenges", Map.of("list", "quiz\nfox", "race", true)));
    }

    private Response join(String challenge, String name, String pin) {
        return nobody.post(challenge + "/guests", Map.of("name", name, "pin", pin));
    }

    private Api guest(String challenge, String name) {
        return nobody.signedInBy(nobody.post(challenge + "/guests", Map.of("name", name)));
    }
}
