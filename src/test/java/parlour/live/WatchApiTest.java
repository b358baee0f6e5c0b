package parlour.live;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;

import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.Events;
import parlour.testing.Events.Event;
import parlour.testing.RunningParlour;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(RunningParlour.class)
class WatchApiTest {

    private final Api ada = Api.newPlayer();
    private final Api watcher = Api.anonymous();

    private String watchOf(String game) {
        return "/watch/" + ada.post(game + "/watch").path("id");
    }

    @Test
    void aGameHasOneWatchWhichOnlyItsPlayersCanAskFor() {
        String game = ada.newGame("hangman", Map.of());

        assertThat(Set.copyOf(AtOnce.times(6, i -> watchOf(game)))).hasSize(1);
        assertProblem(watcher.post(game + "/watch"), 401, "unauthorized");
        assertProblem(Api.newPlayer().post(game + "/watch"), 403, "not-your-game");
    }

    @Test
    void aWatcherFollowsTheGameButCannotMoveInIt() {
        String game = ada.newGame("mastermind", Map.of("code", "1234", "shared", true));
        String watch = watchOf(game);
        try (var events = Events.of(watcher, watch)) {
            Event first = events.next();
            assertThat(first.data())
                    .isEqualTo(JsonMapper.shared().readTree(watcher.get(watch).asString()));
            assertThat(first.text("kind")).isEqualTo("mastermind");
            assertThat(first.text("player")).isEqualTo(ada.name());
            assertProblem(watcher.guess("/mastermind/" + first.text("id"), "1111"), 404, "not-found");

            ada.guess(game, "1111");
            ada.guess(game, "1234");

            assertThat(events.rest()).extracting(event -> event.text("code")).containsExactly(null, "1234");
        }
    }

    @Test
    void aGamesIdIsNoWatchAndAWatchGoesWithItsGame() {
        String game = ada.newGame("hangman", Map.of());
        String watch = watchOf(game);

        assertProblem(watcher.get(game.replace("/hangman", "/watch")), 404, "not-found");
        ada.delete("/players/me");
        assertProblem(watcher.get(watch), 404, "not-found");
        assertProblem(watcher.get(watch + "/events"), 404, "not-found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/hangman", "/mastermind"})
    void nothingThatAWatcherSeesLeadsToTheGameOrToAnotherWithItsSecret(String kind) {
        String challenge = ada.post(kind + "/challenges", Map.of("rounds", 1)).path("id");
        List<Response> games = List.of(
                ada.post(kind, Map.of("seed", "tell-tale", "label", "tell-tale")),
                ada.post(kind + "/daily"),
                ada.post(kind + "/challenges/" + challenge + "/games"));

        for (Response created : games) {
            String id = created.path("id");
            String watch = watchOf(kind + "/" + id);
            String playing = watcher.get(watch).asString();
            String text = watcher.request().accept("text/plain").get(watch).asString();
            ada.post(kind + "/" + id + "/give-up");
            String ended = watcher.get(watch + "/events").asString();

            assertThat(text).contains(watch).doesNotContain(id, "daily", "round");
            assertThat(List.of(playing, ended))
                    .allSatisfy(seen -> assertThat(seen)
                            .contains("\"daily\":null", "\"round\":null", "\"share\":null")
                            .doesNotContain(id, challenge, "tell-tale"));
        }
    }
}
