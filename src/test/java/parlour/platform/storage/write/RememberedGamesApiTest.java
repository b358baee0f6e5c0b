package parlour.platform.storage.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.testing.RunningParlour.parlour;

import java.time.LocalDate;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.contest.challenge.playing.Rounds;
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
import parlour.play.game.Origin;
import parlour.rules.Move;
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

        assertThatThrownBy(() -> parlour().bean(Writer.class).run(Payer.NOBODY, Scope.SMALL, tx -> {
                    guess(tx, id);
                    throw new IllegalStateException("A later command of the batch fails");
                }))
                .isInstanceOf(IllegalStateException.class);

        assertThat(anyone.guess(game, "2222").jsonPath().getList("guesses.guess"))
                .containsExactly("2222");
    }

    @Test
    void aMoveWhoseCommandIsThenRefusedIsForgotten() {
        String game = anyone.newGame("mastermind", Map.of("code", "1234"));

        assertThatThrownBy(() -> parlour().bean(Writer.class).run(Payer.NOBODY, Scope.SMALL, tx -> {
                    guess(tx, Play.id(game));
                    throw Problem.NOT_FOUND.because("storage.busy");
                }))
                .isInstanceOf(Refusal.class);

        assertThat(anyone.guess(game, "2222").jsonPath().getList("guesses.guess"))
                .containsExactly("2222");
    }

    @Test
    void laterCommandsOfABatchSeeTheEarlierOnes() {
        String id = parlour().bean(Writer.class).write(Payer.NOBODY, tx -> {
            String begun = parlour()
                    .bean(NewGames.class)
                    .start(
                            tx,
                            kind,
                            kind.dealer(kind.defaults()).dealAny(new Random(1)),
                            Origin.ofDaily(LocalDate.EPOCH),
                            null)
                    .facts()
                    .id()
                    .toString();
            giveUp(tx, begun, null);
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

        var next = parlour().bean(Writer.class).write(Payer.NOBODY, tx -> {
            giveUp(tx, first, player);
            return parlour().bean(Rounds.class).next(tx, kind, challenge, 1, player);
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

    private void guess(Transaction tx, String id) {
        parlour()
                .bean(Moves.class)
                .move(
                        tx,
                        kind,
                        id,
                        null,
                        null,
                        (puzzle, before) -> puzzle.after(before).judge("1111"));
    }

    private void giveUp(Transaction tx, String id, Player player) {
        parlour().bean(Moves.class).move(tx, kind, id, null, player, (_, _) -> Move.GIVE_UP);
    }
}
