package parlour.contest.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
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

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class CreatorApiTest {
    private final Api creator = Api.newPlayer();
    private final Api pupil = Api.newPlayer();
    private final String challenge = create("Week 3");

    @Test
    void challengesAreFoundAgainByThoseWhoMadeOrPlayThemNewestFirst() {
        String other = begun(pupil.post("/hangman/challenges", Map.of("rounds", 1, "title", "Revenge")));
        giveUp(creator, begun(creator.post(other + "/games")));
        creator.post(create("Week 4") + "/games");
        creator.post("/mastermind/challenges", Map.of("rounds", 1));

        JsonNode first = ok(creator.get("/hangman/challenges?limit=2"));
        JsonNode second = ok(creator.get("/hangman/challenges?limit=2&cursor=" + row(first, "nextCursor")));

        assertThat(rows(first.get("items"), "title", "yours", "finished"))
                .containsExactly("Week 4 true 0", "Revenge false 1");
        assertThat(rows(second.get("items"), "title", "finished")).containsExactly("Week 3 null");
        assertThat(row(second, "nextCursor")).isEqualTo("null");
        assertThat(Instant.parse(row(second.at("/items/0"), "createdAt")))
                .isBetween(Instant.now().minus(Duration.ofHours(1)), Instant.now());
        assertThat(ok(Api.newPlayer().get("/hangman/challenges")).get("items")).isEmpty();
    }

    @Test
    void aClosedChallengeBeginsNoRoundUntilItIsOpenedAgain() {
        String underWay = next(pupil);
        Instant friday = Instant.now().plus(Duration.ofDays(4)).truncatedTo(ChronoUnit.SECONDS);

        assertThat(row(ok(patch(creator, "{\"closesAt\": \"" + friday + "\"}")), "title", "closed"))
                .isEqualTo("Week 3 false");
        parlour().clock().set(friday);
        assertThat(row(ok(patch(creator, "{\"title\": \"Done\"}")), "title", "closesAt", "closed"))
                .isEqualTo("Done " + friday + " true");
        win(pupil, underWay, 0);
        assertProblem(pupil.post(challenge + "/games"), 409, "challenge-closed");
        assertProblem(Api.newPlayer().post(challenge + "/players"), 409, "challenge-closed");

        assertThat(row(ok(patch(creator, "{\"closesAt\": null}")), "closesAt", "closed"))
                .isEqualTo("null false");
        next(pupil);
        assertThat(row(ok(patch(creator, "{\"closesAt\": \"now\"}")), "closed")).isEqualTo("true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Friday", "2027-01-08", "2027-01-08T15:00", "+99999-01-01T00:00Z", "1799420400"})
    void aClosingTimeNeedsItsZone(String time) {
        assertProblem(
                patch(creator, "{\"title\": \"Changed\", \"closesAt\": \"" + time + "\"}"), 400, "invalid-request");
        assertThat(row(ok(creator.get(challenge)), "title")).isEqualTo("Week 3");
    }

    @Test
    void nobodyElseLooksAfterAChallengeOrSeesItsSecrets() {
        next(pupil);

        assertThat(List.of(
                        patch(pupil, "{\"title\": \"Mine\"}"),
                        pupil.delete(challenge),
                        pupil.delete(challenge + "/players/" + pupil.name()),
                        pupil.get(challenge + "/rounds"),
                        pupil.get(challenge + "/grid"),
                        pupil.request().accept("text/csv").get(challenge + "/rounds"),
                        pupil.request().accept("text/csv").get(challenge + "/grid")))
                .allSatisfy(answer -> assertProblem(answer, 403, "not-your-game"));
    }

    @Test
    void aRemovedPlayerLeavesEveryViewAndCannotComeBack() {
        win(pupil, next(pupil), 0);
        String underWay = next(pupil);

        assertThat(creator.delete(challenge + "/players/" + pupil.name().toUpperCase(Locale.ROOT))
                        .statusCode())
                .isEqualTo(204);

        win(pupil, underWay, 0);
        assertProblem(pupil.post(challenge + "/games"), 403, "forbidden");
        assertProblem(pupil.post(challenge + "/players"), 403, "forbidden");
        assertThat(row(ok(pupil.get(challenge)), "standings", "you", "players")).isEqualTo("[] null 0");
        assertThat(List.of(
                        creator.get(challenge + "/results"),
                        creator.get(challenge + "/grid"),
                        pupil.get("/hangman/challenges")))
                .allSatisfy(answer -> assertThat(ok(answer).get("items")).isEmpty());
        assertThat(rows(ok(creator.get(challenge + "/rounds")).get("items"), "played"))
                .containsOnly("0");
        assertProblem(creator.delete(challenge + "/players/nobody"), 404, "not-found");
    }

    @Test
    void playersKeepTheGamesOfADeletedChallenge() {
        String underWay = next(pupil);

        assertThat(creator.delete(challenge).statusCode()).isEqualTo(204);

        assertProblem(creator.get(challenge), 404, "not-found");
        assertProblem(creator.get(underWay), 403, "not-your-game");
        assertThat(ok(creator.get("/hangman/challenges")).get("items")).isEmpty();
        win(pupil, underWay, 0);
    }

    @Test
    void theCreatorSeesWhichWordsWereHardAndForWhom() {
        Api other = Api.newPlayer();
        win(pupil, next(pupil), 0);
        giveUp(pupil, next(pupil));
        next(pupil);
        win(other, next(other), 0);
        ok(other.guess(next(other), "z"));

        assertThat(rows(
                        ok(creator.get(challenge + "/rounds")).get("items"),
                        "round",
                        "secret",
                        "clue",
                        "played",
                        "won",
                        "gaveUp"))
                .containsExactly("1 cat a pet 2 2 0", "2 May 1 null 2 0 1", "3 dog it barks 0 0 0");
        assertThat(csv("/rounds?order=hardest"))
                .containsExactly(
                        "\uFEFFround,secret,clue,played,won,gaveUp",
                        "2,'May 1,,2,0,1",
                        "1,cat,a pet,2,2,0",
                        "3,dog,it barks,0,0,0");
        assertThat(csv("/grid"))
                .containsExactly(
                        "\uFEFFname,won,cat,'May 1,dog",
                        pupil.name() + ",1,won,gave up,playing",
                        other.name() + ",1,won,lost,");
        JsonNode first = ok(creator.get(challenge + "/grid?limit=1"));
        assertThat(rows(first.get("items"), "name", "marks")).containsExactly(pupil.name() + " wgp");
        assertThat(rows(
                        ok(creator.get(challenge + "/grid?cursor=" + row(first, "nextCursor")))
                                .get("items"),
                        "marks"))
                .containsExactly("wl");
    }

    @Test
    void roundsThatEndOutOfOrderKeepTheirPlaces() {
        JsonNode games = json(pupil.post("/hangman/batch", Map.of("count", 3, "challenge", id(challenge))), 201);

        win(pupil, "/hangman/" + row(games.at("/items/1"), "id"), 0);

        assertThat(rows(ok(creator.get(challenge + "/grid")).get("items"), "marks"))
                .containsExactly("pwp");
    }

    @Test
    void theCreatorOfABenchmarkReadsEveryTranscriptAndTheCoachsRowButCannotMove() {
        String benchmark = begun(creator.post("/mastermind/challenges", Map.of("rounds", 1, "length", 2, "colors", 4)));
        String game = begun(pupil.post(benchmark + "/games"));
        assertProblem(creator.guess(game, "11"), 403, "not-your-game");
        win(pupil, game, 1);

        assertThat(row(ok(creator.get(game)), "player")).isEqualTo(pupil.name());
        assertThat(rows(ok(creator.get(game + "/moves")).get("items"), "by"))
                .containsExactly(pupil.name(), pupil.name());
        ok(creator.get(game + "/review"));
        assertProblem(Api.newPlayer().get(game + "/moves"), 403, "not-your-game");
        await().untilAsserted(() ->
                assertThat(row(ok(creator.get(benchmark)).get("coach"), "won")).isEqualTo("1"));
    }

    private String create(String title) {
        return begun(creator.post(
                "/hangman/challenges", Map.of("title", title, "lives", 1, "list", "cat\ta pet\nMay 1\ndog\tit barks")));
    }

    private String next(Api player) {
        return begun(player.post(challenge + "/games"));
    }

    private Response patch(Api caller, String json) {
        return caller.request().contentType(ContentType.JSON).body(json).patch(challenge);
    }

    private Stream<String> csv(String view) {
        return creator.request()
                .accept("text/csv")
                .get(challenge + view)
                .asString()
                .lines();
    }
}
