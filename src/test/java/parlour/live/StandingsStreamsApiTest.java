package parlour.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.Events;
import parlour.testing.Events.Event;
import parlour.testing.RunningParlour;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(RunningParlour.class)
class StandingsStreamsApiTest {

    private final Api host = Api.newPlayer();
    private final Api ada = Api.newPlayer();

    private String challenge(boolean race) {
        return "/hangman/challenges/"
                + host.post("/hangman/challenges", Map.of("words", List.of("quartz"), "race", race))
                        .path("id");
    }

    private static String round(Api player, String challenge) {
        return "/hangman/" + player.post(challenge + "/games").path("id");
    }

    private static Predicate<Event> has(String pointer, int value) {
        return event -> event.data().at(pointer).asInt(-1) == value;
    }

    @Test
    void eachFollowerGetsTheirOwnViewUntilTheChallengeIsDeleted() {
        String challenge = challenge(false);
        try (var hosts = Events.of(host, challenge);
                var adas = Events.of(ada, challenge)) {
            Event first = hosts.next();
            assertThat(first.name()).isEqualTo("standings");
            assertThat(first.data())
                    .isEqualTo(JsonMapper.shared().readTree(host.get(challenge).asString()));

            ada.guess(round(ada, challenge), "quartz");

            assertThat(hosts.until(has("/standings/0/won", 1)).data().get("you").isNull())
                    .isTrue();
            assertThat(adas.until(has("/you/won", 1)).text("yours")).isEqualTo("false");
            host.delete(challenge);
            assertThat(hosts.rest()).isEmpty();
            assertThat(adas.rest()).isEmpty();
        }
        assertProblem(host.get(challenge + "/events"), 404, "not-found");
    }

    @Test
    void aRaceShowsItsLobbyItsStartAndEachMoveButNoLetter() {
        String race = challenge(true);
        try (var events = Events.of(Api.anonymous(), race)) {
            ada.post(race + "/players");
            events.until(has("/players", 1));
            host.post(race + "/start");
            events.until(has("/countdownMillis", 0));

            String game = round(ada, race);
            Stream.of("q", "u", "a").forEach(letter -> ada.guess(game, letter));

            assertThat(events.until(has("/standings/0/progress/percent", 50)).toString())
                    .doesNotContain("quartz", "\"q\"", game.substring("/hangman/".length()));
        }
    }

    @Test
    void aCrowdThatTakesSeveralTurnsAllEndOnTheLastState() {
        String challenge = challenge(false);
        List<Api> players = Stream.generate(Api::newPlayer).limit(40).toList();
        List<Events> streams =
                players.stream().map(player -> Events.of(player, challenge)).toList();

        AtOnce.times(40, i -> players.get(i).guess(round(players.get(i), challenge), "quartz"));

        for (int i = 0; i < 40; i++) {
            try (Events events = streams.get(i)) {
                assertThat(events.until(has("/standings/39/won", 1))
                                .data()
                                .at("/you/name")
                                .asString())
                        .isEqualTo(players.get(i).name());
            }
        }
    }

    @Test
    void aPhoneAsksForFewRowsAndStillGetsItsOwn() throws IOException {
        String challenge = challenge(false);
        host.guess(round(host, challenge), "quartz");
        round(ada, challenge);
        var request =
                URI.create(ada.url() + challenge + "/events?limit=1").toURL().openConnection();
        request.setRequestProperty("Authorization", "Bearer " + ada.token());

        try (var lines = new BufferedReader(new InputStreamReader(request.getInputStream(), UTF_8))) {
            String data = lines.lines()
                    .filter(line -> line.startsWith("data:"))
                    .findFirst()
                    .orElseThrow();

            assertThat(JsonMapper.shared().readTree(data.substring("data:".length())))
                    .isEqualTo(JsonMapper.shared()
                            .readTree(ada.get(challenge + "?limit=1").asString()));
            assertThat(data).contains(ada.name());
        }
        assertProblem(ada.get(challenge + "/events?limit=501"), 400, "invalid-request");
    }

    @Test
    void aTokenThatHasEndedLosesItsStream() {
        String challenge = challenge(false);
        try (var events = Events.of(host, challenge)) {
            events.next();

            host.post("/players/me/token");
            round(ada, challenge);

            assertThat(events.rest()).isEmpty();
        }
    }
}
