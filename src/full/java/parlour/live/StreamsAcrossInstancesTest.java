package parlour.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.platform.storage.postgres.LocalPostgres;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.Daemon;
import parlour.testing.Events;
import parlour.testing.Events.Event;
import parlour.testing.PackagedJar;
import parlour.testing.Parlour;

/** Moves go to one instance, and the streams come from another on the same PostgreSQL, through nginx. */
class StreamsAcrossInstancesTest {

    private static final int PORT = PackagedJar.freePort();

    private static LocalPostgres postgres;
    private static Parlour moved;
    private static Parlour followed;
    private static Daemon nginx;

    private final Api ada = Api.at(moved).signUp();

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        postgres = new LocalPostgres();
        moved = Parlour.start(folder, postgres.settings());
        followed = Parlour.start(folder, postgres.settings());
        // It says nothing of streams, and leaves nginx to buffer and to speak HTTP/1.0 to the service.
        nginx = Daemon.nginx(PORT, folder, "location / { proxy_pass %s; }".formatted(followed.url()));
    }

    @AfterAll
    static void stop() throws IOException {
        nginx.close();
        moved.close();
        followed.close();
        postgres.close();
    }

    private Events follow(String path) {
        return Events.of(new Api("http://127.0.0.1:" + PORT, ada.name(), ada.token()), path);
    }

    @Test
    void eachMoveArrivesWhileTheGameIsInPlayAndTheStreamEndsWithIt() {
        String game = ada.newGame("hangman", Map.of("word", "cat"));
        try (var events = follow(game);
                var watched = follow("/watch/" + ada.post(game + "/watch").path("id"))) {
            assertThat(List.of(events.next(), watched.next()))
                    .extracting(Event::id)
                    .containsOnly("0");
            ada.guess(game, "c");
            assertThat(events.next().text("progress")).isEqualTo("c _ _");

            ada.guess(game, "a");
            ada.guess(game, "t");

            assertThat(events.rest()).extracting(Event::id).containsExactly("2", "3");
            assertThat(watched.rest()).extracting(Event::id).containsExactly("1", "2", "3");
        }
    }

    @Test
    void aRacesStandingsFollowItsLobbyAndItsMoves() {
        String race = "/hangman/challenges/"
                + ada.post("/hangman/challenges", Map.of("words", List.of("at"), "race", true))
                        .path("id");
        Api bob = ada.signUp();
        try (var events = follow(race)) {
            events.next();
            bob.post(race + "/players");
            assertThat(events.next().text("players")).isEqualTo("1");

            ada.post(race + "/start");
            String game = "/hangman/" + bob.post(race + "/games").path("id");
            events.until(event -> event.data().at("/standings/0/progress").isObject());
            bob.guess(game, "a");
            events.until(
                    event -> event.data().at("/standings/0/progress/percent").asInt(0) == 50);

            ada.delete(race);
            assertThat(events.rest()).isEmpty();
        }
    }

    @Test
    void aTokenThatEndedOnTheOtherInstanceGetsNoFurtherEvent() {
        String game = ada.newGame("hangman", Map.of("word", "cat", "shared", true));
        try (var events = follow(game)) {
            events.next();

            ada.post("/players/me/token");
            Api.at(moved).guess(game, "c");

            assertThat(events.rest()).isEmpty();
        }
    }

    @Test
    void aStreamOutlastsARestartOfTheDatabase() throws IOException {
        String game = ada.newGame("hangman", Map.of("word", "cat"));
        try (var events = follow(game)) {
            events.next();

            postgres.stop("immediate");
            postgres.start();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> ada.guess(game, "cat").statusCode() != 503);

            assertThat(events.rest()).extracting(event -> event.text("status")).containsExactly("won");
        }
    }

    @Test
    void playersWhoEndManySharedGamesAtOnceOnBothInstancesHaveEachCountedOnce() {
        List<Api> players = Stream.generate(ada::signUp).limit(6).toList();
        List<String> games = Stream.generate(() -> ada.newGame("hangman", Map.of("word", "planet", "shared", true)))
                .limit(5)
                .toList();

        List<Integer> statuses = AtOnce.times(30, i -> {
            Api player = players.get(i % 6);
            return new Api(((i / 3) % 2 == 0 ? moved : followed).url(), player.name(), player.token())
                    .guess(games.get(i / 6), "planet".substring(i % 6, i % 6 + 1))
                    .statusCode();
        });

        assertThat(statuses).containsOnly(200);
        assertThat(players)
                .extracting(player -> player.get("/players/me").<Integer>path("hangman.won"))
                .containsOnly(5);
        assertThat(ada.get("/players/me").<Integer>path("hangman.unfinished")).isZero();
    }
}
