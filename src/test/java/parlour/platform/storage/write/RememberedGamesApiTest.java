package parlour.platform.storage.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.testing.RunningParlour.parlour;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.contest.challenge.Rounds;
import parlour.games.mastermind.MastermindKind;
import parlour.people.account.Play;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Database;
import parlour.platform.storage.h2.EmbeddedH2;
import parlour.platform.storage.postgres.Postgres;
import parlour.play.game.Moves;
import parlour.play.game.NewGames;
import parlour.testing.Api;
import parlour.testing.Json;
import parlour.testing.RunningParlour;

/** What the writer remembers of a game must never differ from what is stored. */
@ExtendWith(RunningParlour.class)
class RememberedGamesApiTest {

    private final Api anyone = Api.anonymous();
    private final MastermindKind kind = parlour().bean(MastermindKind.class);

    @Test
    void theSuiteRunsOnTheDatabaseThatItWasGiven() {
        assertThat(parlour().bean(Database.class))
                .isInstanceOf(System.getProperty("spring.datasource.url") == null ? EmbeddedH2.class : Postgres.class);
    }

    @Test
    void aMoveThatWasRolledBackIsForgotten() {
        String game = anyone.newGame("mastermind", Map.of("code", "1234"));
        String id = game.substring(game.lastIndexOf('/') + 1);

        assertThatThrownBy(() -> parlour().bean(Writer.class).run(() -> {
                    parlour().bean(Moves.class).guess(kind, id, "1111", null, null);
                    throw new IllegalStateException("A later command of the batch fails");
                }))
                .isInstanceOf(IllegalStateException.class);

        assertThat(anyone.guess(game, "2222").jsonPath().getList("guesses.guess"))
                .containsExactly("2222");
    }

    @Test
    void aMoveWhoseCommandIsThenRefusedIsForgotten() {
        String game = anyone.newGame("mastermind", Map.of("code", "1234"));

        assertThatThrownBy(() -> parlour().bean(Writer.class).run(() -> {
                    parlour().bean(Moves.class).guess(kind, Play.id(game), "1111", null, null);
                    throw Problem.NOT_FOUND.because("A later step of the command refuses");
                }))
                .isInstanceOf(Refusal.class);

        assertThat(anyone.guess(game, "2222").jsonPath().getList("guesses.guess"))
                .containsExactly("2222");
    }

    @Test
    void laterCommandsOfABatchSeeTheEarlierOnes() {
        String id = parlour().bean(Writer.class).write(() -> {
            String begun = parlour()
                    .bean(NewGames.class)
                    .create(kind, kind.defaults(), null, null)
                    .facts()
                    .id()
                    .toString();
            parlour().bean(Moves.class).giveUp(kind, begun, null, null);
            return begun;
        });

        Json.assertFields(anyone.get("/mastermind/" + id), "status: 'lost'");
    }

    @Test
    void aRoundThatEndedEarlierInTheBatchIsCountedBeforeTheNextBegins() {
        Api api = Api.newPlayer();
        Player player = Play.playerOf(api, parlour());
        String challenge =
                api.post("/mastermind/challenges", Map.of("rounds", 2)).path("id");
        String first =
                api.post("/mastermind/challenges/" + challenge + "/games").path("id");

        var next = parlour().bean(Writer.class).write(() -> {
            parlour().bean(Moves.class).giveUp(kind, first, null, player);
            return parlour().bean(Rounds.class).next(kind, challenge, 1, null, player);
        });

        assertThat(next.first().facts().round()).isEqualTo(2);
        assertThat(api.get("/players/me").jsonPath().getMap("mastermind"))
                .containsEntry("lost", 1)
                .containsEntry("unfinished", 1);
    }

    @Test
    void aGameThatWentWithItsPlayerIsForgotten() {
        Api player = Api.newPlayer();
        String game = player.newGame("mastermind", Map.of());

        player.delete("/players/me");

        Api.assertProblem(anyone.guess(game, "1111"), 404, "not-found");
    }
}
