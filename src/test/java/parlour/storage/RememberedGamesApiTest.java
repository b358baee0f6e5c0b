package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.testing.RunningParlour.parlour;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.mastermind.MastermindService;
import parlour.player.Caller;
import parlour.player.PlayerService;
import parlour.rules.Status;
import parlour.storage.h2.EmbeddedH2;
import parlour.storage.postgres.Postgres;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** What the writer remembers of a game must never differ from what is stored. */
@ExtendWith(RunningParlour.class)
class RememberedGamesApiTest {

    private final Api anyone = Api.anonymous();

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
                    parlour().bean(MastermindService.class).guess(id, "1111", null, null);
                    throw new IllegalStateException("A later command of the batch fails");
                }))
                .isInstanceOf(IllegalStateException.class);

        assertThat(anyone.guess(game, "2222").jsonPath().getList("guesses.guess"))
                .containsExactly("2222");
    }

    @Test
    void laterCommandsOfABatchSeeTheEarlierOnes() {
        MastermindService games = parlour().bean(MastermindService.class);

        Status seen = parlour().bean(Writer.class).write(() -> {
            String id = games.create(games.defaults(), null).facts().id().toString();
            games.giveUp(id, null, null);
            return games.find(id, null).facts().status();
        });

        assertThat(seen).isEqualTo(Status.LOST);
    }

    @Test
    void aBulkDeleteInABatchKeepsTheMovesBeforeIt() {
        MastermindService games = parlour().bean(MastermindService.class);
        PlayerService players = parlour().bean(PlayerService.class);
        Caller leaver = players.named(Api.newPlayer().name());

        Status seen = parlour().bean(Writer.class).write(() -> {
            String id = games.create(games.defaults(), null).facts().id().toString();
            games.giveUp(id, null, null);
            players.delete(leaver);
            return games.find(id, null).facts().status();
        });

        assertThat(seen).isEqualTo(Status.LOST);
    }

    @Test
    void aGameThatWentWithItsPlayerIsForgotten() {
        Api player = Api.newPlayer();
        String game = player.newGame("mastermind", Map.of());

        player.delete("/players/me");

        Api.assertProblem(anyone.guess(game, "1111"), 404, "not-found");
    }
}
