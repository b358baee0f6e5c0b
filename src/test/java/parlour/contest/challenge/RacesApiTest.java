package parlour.contest.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.people.account.Play.win;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.RunningParlour.parlour;

import io.restassured.response.Response;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.contest.challenge.results.ChallengeVersions;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class RacesApiTest {
    private final Api host = Api.newPlayer();
    private final Api hare = Api.newPlayer();
    private final Api tortoise = Api.newPlayer();
    private final String race =
            begun(host.post("/hangman/challenges", Map.of("words", List.of("quiz", "fox"), "race", true)));

    @Test
    void playersWaitInTheLobbyUntilTheCountdownEnds() {
        ok(hare.post(race + "/players"));
        JsonNode lobby = ok(hare.post(race + "/players"));

        assertThat(row(lobby, "race", "startsAt", "countdownMillis", "players")).isEqualTo("true null null 1");
        assertThat(rows(lobby.get("standings"), "name", "progress")).containsExactly(hare.name() + " null");
        assertProblem(hare.post(race + "/games"), 409, "not-started");
        assertProblem(hare.post("/hangman/batch", Map.of("count", 2, "challenge", id(race))), 409, "not-started");
        assertProblem(hare.post(race + "/start"), 403, "not-your-game");
        assertProblem(host.post(race + "/start", Map.of("countdown", 31)), 400, "invalid-request");

        JsonNode started = ok(host.post(race + "/start", Map.of("countdown", 30)));

        assertThat(started.get("countdownMillis").asInt()).isBetween(1, 30_000);
        assertThat(ok(host.post(race + "/start")).get("startsAt")).isEqualTo(started.get("startsAt"));
        assertProblem(hare.post(race + "/games"), 409, "not-started");
        parlour().clock().set(Instant.parse(row(started, "startsAt")));
        begun(hare.post(race + "/games"));
        begun(tortoise.post(race + "/games"));
        assertThat(row(ok(host.get(race)), "countdownMillis", "players")).isEqualTo("0 2");
    }

    @Test
    void winsRankFirstAndThenWhoFinishedFirst() {
        Api stopped = Api.newPlayer();
        Api quitter = Api.newPlayer();
        Instant start = Instant.parse(row(ok(host.post(race + "/start")), "startsAt"));
        win(stopped, next(stopped), 0);
        win(quitter, next(quitter), 0);
        giveUp(quitter, next(quitter));
        for (Api player : List.of(hare, tortoise)) {
            parlour().clock().set(start.plusSeconds(player.equals(hare) ? 1000 : 2000));
            win(player, next(player), player.equals(hare) ? 3 : 0);
            win(player, next(player), 0);
        }

        JsonNode standings = ok(host.get(race)).get("standings");

        assertThat(rows(standings, "rank", "name"))
                .containsExactly(
                        "1 " + hare.name(), "2 " + tortoise.name(), "3 " + quitter.name(), "4 " + stopped.name());
        assertThat(standings.at("/0/seconds").asDouble()).isBetween(1000.0, 1999.0);
        assertThat(row(standings.get(3), "seconds")).isEqualTo("null");
        assertThat(Stream.of(hare, tortoise, quitter, stopped))
                .extracting(player -> row(ok(player.get(race + "?limit=1")).get("you"), "rank"))
                .containsExactly("1", "2", "3", "4");
    }

    @Test
    void everyoneSeesHowFarARoundHasComeButNoLetter() {
        ok(host.post(race + "/start"));
        String game = next(hare);
        ok(hare.guess(game, "q"));
        ok(hare.guess(game, "e"));

        assertThat(ok(Api.anonymous().get(race)).at("/standings/0/progress"))
                .hasToString("{\"round\":1,\"percent\":25,\"remaining\":5,\"tries\":6}");

        String codes = begun(host.post("/mastermind/challenges", Map.of("codes", List.of("1234"), "race", true)));
        ok(host.post(codes + "/start"));
        ok(hare.guess(begun(hare.post(codes + "/games")), "1243"));
        assertThat(row(ok(host.get(codes)).at("/standings/0/progress"), "percent", "remaining"))
                .isEqualTo("50 11");
    }

    @Test
    void theVersionChangesWithTheViewAndOnlyThen() {
        UUID id = UUID.fromString(id(race));
        Supplier<Long> version =
                () -> parlour().bean(ChallengeVersions.class).of(List.of(id)).get(id);
        List<Runnable> changes = List.of(
                () -> hare.post(race + "/players"),
                () -> host.post(race + "/start"),
                () -> next(hare),
                () -> hare.guess(hare.post(race + "/games").header("Location"), "q"),
                () -> giveUp(hare, hare.post(race + "/games").header("Location")),
                () -> host.request().formParam("title", "Final").patch(race),
                () -> host.delete(race + "/players/" + hare.name()),
                () -> host.delete(race));

        for (Runnable change : changes) {
            Long before = version.get();
            assertThat(version.get()).isNotNull().isEqualTo(before);
            change.run();
            assertThat(version.get()).isNotEqualTo(before);
        }
        assertThat(version.get()).isNull();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void nothingThatIsPlayedAfterItClosesCounts(boolean byItsHost) {
        Instant start = Instant.parse(row(ok(host.post(race + "/start")), "startsAt"));
        win(hare, next(hare), 0);
        win(tortoise, next(tortoise), 0);
        giveUp(hare, next(hare));
        String underWay = next(tortoise);
        ok(closeAt(byItsHost ? "now" : start.plusSeconds(600).toString()));
        if (!byItsHost) {
            parlour().clock().set(start.plusSeconds(600));
        }
        List<Object> atTheClose = allThatShows();

        ok(tortoise.guess(underWay, "f"));
        assertThat(allThatShows()).isEqualTo(atTheClose);
        win(tortoise, underWay, 0);
        assertProblem(Api.newPlayer().post(race + "/players"), 409, "challenge-closed");

        assertThat(allThatShows()).isEqualTo(atTheClose);
        assertThat(rows(ok(host.get(race)).get("standings"), "name", "won", "progress"))
                .containsExactly(hare.name() + " 1 null", tortoise.name() + " 1 null");
    }

    @Test
    void itClosesOnceAndNeverInThePast() {
        JsonNode closed = ok(closeAt("2020-01-01T00:00:00Z"));

        assertThat(Instant.parse(row(closed, "closesAt"))).isAfterOrEqualTo(Instant.parse(row(closed, "createdAt")));
        assertProblem(closeAt(""), 409, "challenge-closed");
        assertProblem(closeAt("9000-01-01T00:00:00Z"), 409, "challenge-closed");
        assertProblem(host.post(race + "/start"), 409, "challenge-closed");
        assertThat(ok(closeAt("now"))).isEqualTo(closed);
    }

    @Test
    void itsClosingTimeCanBeTakenBackUntilItComes() {
        ok(closeAt("9000-01-01T00:00:00Z"));

        assertThat(row(ok(closeAt("")), "closesAt", "closed")).isEqualTo("null false");
    }

    @Test
    void theStandingsThatAnswerTheCloseAreFinalThoughRoundsEndAtThatMoment() {
        ok(host.post(race + "/start"));
        List<Api> players = Stream.generate(Api::newPlayer).limit(12).toList();
        List<String> games = players.stream().map(this::next).toList();

        List<JsonNode> answers = AtOnce.times(
                12, i -> ok(i == 6 ? closeAt("now") : players.get(i).guess(games.get(i), "quiz")));

        assertThat(ok(host.get(race))).isEqualTo(answers.get(6));
    }

    @Test
    void onlyARaceIsStarted() {
        String plain = begun(host.post("/hangman/challenges", Map.of("rounds", 1)));

        assertProblem(host.post(plain + "/start"), 400, "invalid-request");
    }

    private Response closeAt(String time) {
        return host.request().formParam("closesAt", time).patch(race);
    }

    /** With the version, by which a stream knows that it has something to send. */
    private List<Object> allThatShows() {
        return List.of(
                ok(host.get(race)),
                ok(host.get(race + "/grid")),
                ok(host.get(race + "/rounds")),
                host.request().accept("text/csv").get(race + "/results").asString(),
                parlour().bean(ChallengeVersions.class).of(List.of(UUID.fromString(id(race)))));
    }

    private String next(Api player) {
        return begun(player.post(race + "/games"));
    }
}
