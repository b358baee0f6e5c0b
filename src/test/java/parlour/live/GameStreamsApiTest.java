package parlour.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static parlour.testing.Api.assertProblem;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.testing.Api;
import parlour.testing.Events;
import parlour.testing.Events.Event;
import parlour.testing.RunningParlour;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(RunningParlour.class)
class GameStreamsApiTest {

    private final Api ada = Api.newPlayer();
    private final String game = ada.newGame("hangman", Map.of("word", "quartz"));

    @Test
    void eachReaderGetsTheirOwnLanguage() {
        Api anyone = Api.anonymous();
        String game = anyone.newGame("hangman", Map.of("word", "cat"));
        try (var english = Events.of(anyone, game);
                var german = Events.of(anyone, game, "Accept-Language", "de")) {
            english.next();
            german.next();
            anyone.guess(game, "c");

            assertThat(german.next().text("message"))
                    .isEqualTo(anyone.request()
                            .header("Accept-Language", "de")
                            .get(game)
                            .path("message"))
                    .isNotEqualTo(english.next().text("message"));
            assertThat(german.response().headers().allValues("Content-Language"))
                    .containsExactly("de");
        }
    }

    @Test
    void eachMoveIsAnEventWithTheWholeGameAndTheStreamEndsWithIt() {
        try (var events = Events.of(ada, game)) {
            Event first = events.next();
            assertThat(first)
                    .isEqualTo(new Event(
                            "game",
                            "0",
                            JsonMapper.shared().readTree(ada.get(game).asString())));
            assertThat(events.response().headers().map())
                    .containsEntry("content-type", List.of("text/event-stream;charset=UTF-8"))
                    .containsEntry("cache-control", List.of("no-store, no-transform"));

            Stream.of("q", "é", "q", "quartz").forEach(guess -> ada.guess(game, guess));

            List<Event> rest = events.rest();
            assertThat(rest).extracting(Event::id).containsExactly("1", "2", "3");
            assertThat(rest).allMatch(event -> event.id().equals(event.text("moveCount")));
            assertThat(rest).extracting(event -> event.text("word")).containsExactly(null, null, "quartz");
            assertThat(rest.subList(0, 2).toString()).doesNotContain("quartz");
            assertThat(rest.get(2).data())
                    .isEqualTo(JsonMapper.shared().readTree(ada.get(game).asString()));
        }
    }

    @Test
    void movesThatWereStoredTogetherAreEventsOfTheirOwnAndAStoredRepeatIsNone() {
        String id = ada.get(game).path("id");
        var keys = new AtomicInteger();
        try (var events = Events.of(ada, game)) {
            events.next();

            var items = Stream.of("q", "q", "u", "quartz")
                    .map(guess -> Map.of("id", id, "guess", guess, "key", "k" + keys.incrementAndGet()))
                    .toList();
            ada.post("/hangman/guesses", Map.of("items", items));

            assertThat(events.rest())
                    .extracting(event -> event.id() + " " + event.text("progress"))
                    .containsExactly("1 q _ _ _ _ _", "2 q u _ _ _ _", "3 quartz");
        }
    }

    @Test
    void aFinishedGameIsOneEventAlsoForOneWhoReconnects() {
        ada.post(game + "/give-up");

        try (var events = Events.of(ada, game, "Last-Event-ID", "0")) {
            assertThat(events.rest())
                    .extracting(Event::id, event -> event.text("status"))
                    .containsExactly(tuple("1", "lost"));
        }
    }

    @Test
    void onlyThoseWhoMayReadAGameFollowIt() {
        assertProblem(Api.anonymous().get(game + "/events"), 401, "unauthorized");
        assertProblem(
                Api.newPlayer().request().accept("text/event-stream").get(game + "/events"), 403, "not-your-game");
        assertProblem(ada.get("/mastermind/" + ada.get(game).path("id") + "/events"), 404, "not-found");
        assertThat(ada.request().head(game + "/events").statusCode()).isEqualTo(200);
    }

    @Test
    void followersOfOneSharedGameEachSeeWhatTheyMay() {
        String shared = ada.newGame("mastermind", Map.of("shared", true, "seed", "tell-tale"));
        try (var owner = Events.of(ada, shared);
                var other = Events.of(Api.anonymous(), shared)) {
            ada.post(shared + "/give-up");

            assertThat(owner.rest()).isNotEmpty().allMatch(event -> "tell-tale".equals(event.text("seed")));
            assertThat(other.rest()).isNotEmpty().allMatch(event -> event.text("seed") == null);
        }
    }

    @Test
    void aTokenThatHasEndedGetsNoFurtherEvent() {
        try (var events = Events.of(ada, game)) {
            events.next();

            var renewed =
                    new Api(ada.url(), ada.name(), ada.post("/players/me/token").path("token"));
            renewed.guess(game, "q");

            assertThat(events.rest()).isEmpty();
        }
    }

    @Test
    void aStreamEndsWithItsTokenOrItsGameThoughNobodyMoves() {
        Api bob = Api.newPlayer();
        String shared = ada.newGame("hangman", Map.of("shared", true));
        try (var bobs = Events.of(bob, shared);
                var nobodys = Events.of(Api.anonymous(), shared)) {
            bobs.next();
            nobodys.next();

            bob.post("/players/me/token");
            assertThat(bobs.rest()).isEmpty();

            ada.delete("/players/me");
            assertThat(nobodys.rest()).isEmpty();
        }
    }

    @Test
    void readersWhoVanishSpoilNoLaterStream() {
        for (String miss : List.of("b", "c", "d")) {
            List<Events> all =
                    Stream.generate(() -> Events.of(ada, game)).limit(100).toList();

            assertThat(all)
                    .allSatisfy(
                            events -> assertThat(events.next().text("status")).isEqualTo("playing"));

            all.forEach(Events::close);
            ada.guess(game, miss);
        }
    }

    @Test
    void moreStreamsThanThereAreRequestThreadsAllGetTheEnd() {
        List<Events> all =
                Stream.generate(() -> Events.of(ada, game)).limit(250).toList();

        ada.guess(game, "quartz");

        assertThat(all)
                .allSatisfy(events ->
                        assertThat(events.rest()).last().extracting(Event::id).isEqualTo("1"));
    }
}
