package parlour.play.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.Json.assertFields;

import io.restassured.response.Response;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.Events;
import parlour.testing.Parlour;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class TimeLimitsApiTest {

    private final Api ada = Api.newPlayer();

    private static void expire(Response game) {
        RunningParlour.parlour().clock().set(Instant.parse(game.path("expiresAt")));
    }

    @ParameterizedTest
    @CsvSource({"hangman, e", "mastermind, 1234"})
    void fromThatMomentItIsLostAndTakesNoMove(String kind, String guess) {
        Response created = ada.post("/" + kind, Map.of("timeLimit", 60));
        String game = "/" + kind + "/" + created.path("id");
        assertThat(Instant.parse(created.path("expiresAt")))
                .isEqualTo(Instant.parse(created.path("createdAt")).plusSeconds(60));
        assertFields(ada.get(game), "status: 'playing', timeLimit: 60, ranked: true");

        expire(created);
        Response refused = ada.guess(game, guess);

        assertProblem(refused, 409, "game-over");
        assertThat(refused.<String>path("game.status")).isEqualTo("lost");
        Response lost = ada.get(game);
        assertFields(lost, "status: 'lost', moveCount: 1, finishedAt: '" + created.path("expiresAt") + "'");
        assertThat(lost.<String>path("message")).startsWith("Time is up");
        assertThat(ada.get(game + "/moves").<List<String>>path("items.type")).containsExactly("time-out");
        assertThat(ada.get(game + "/review").statusCode()).isEqualTo(200);
        assertThat(ada.get("/players/me").jsonPath().getMap(kind))
                .containsEntry("lost", 1)
                .containsEntry("unfinished", 0);
    }

    @Test
    void aListSeesItLostAtOnce() {
        Response created = ada.post("/hangman", Map.of("timeLimit", 60));

        expire(created);

        assertThat(ada.get("/hangman?status=lost").<List<String>>path("items.id"))
                .containsExactly(created.<String>path("id"));
    }

    @Test
    void aStreamAndTheRecordFollowWithNoRequest() {
        Response created = ada.post("/hangman", Map.of("word", "cat", "shared", true, "timeLimit", 60));
        String game = "/hangman/" + created.path("id");
        Api bob = Api.newPlayer();
        bob.guess(game, "c");

        try (Events events = Events.of(bob, game)) {
            assertThat(events.next().text("status")).isEqualTo("playing");
            expire(created);

            assertThat(events.next().text("status")).isEqualTo("lost");
        }
        assertThat(bob.get("/players/me").<Integer>path("hangman.lost")).isEqualTo(1);
    }

    @Test
    void aGameThatEndedInTimeStaysAsItEnded() {
        String game = ada.newGame("hangman", Map.of("word", "cat", "timeLimit", 60));
        ada.guess(game, "cat");

        expire(ada.post("/hangman", Map.of("timeLimit", 61)));

        await().until(() -> ada.get("/players/me").<Integer>path("hangman.lost") == 1);
        assertFields(ada.get(game), "status: 'won', moveCount: 1");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 4, 86_401})
    void aLimitOutOfRangeIsRefused(int seconds) {
        Response refused = ada.post("/mastermind", Map.of("timeLimit", seconds));

        assertProblem(refused, 400, "invalid-request");
        assertThat(refused.<String>path("field")).isEqualTo("timeLimit");
    }

    @Test
    void manyEndTogetherAfterARestart(@TempDir Path data) {
        Api player;
        Response last;
        try (Parlour first = Parlour.start(data)) {
            player = Api.at(first).signUp();
            for (int batch = 0; batch < 3; batch++) {
                player.post("/mastermind/batch", Map.of("count", 200, "options", Map.of("timeLimit", 600)))
                        .then()
                        .statusCode(201);
            }
            last = player.post("/mastermind", Map.of("timeLimit", 600));
        }

        try (Parlour second = Parlour.start(data)) {
            Api again = new Api(second.url(), player.name(), player.token());
            second.clock().set(Instant.parse(last.path("expiresAt")));

            await().atMost(Duration.ofMinutes(1))
                    .until(() -> again.get("/players/me").<Integer>path("mastermind.lost") == 601);
            assertThat(again.get("/players/me").<Integer>path("mastermind.unfinished"))
                    .isZero();
        }
    }
}
