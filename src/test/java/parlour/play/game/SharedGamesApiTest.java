package parlour.play.game;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;

import io.restassured.response.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class SharedGamesApiTest {

    private final Api ada = Api.newPlayer();
    private final Api bob = Api.newPlayer();
    private final Api nobody = Api.anonymous();

    private String shared(String word) {
        return ada.newGame("hangman", Map.of("word", word, "shared", true));
    }

    private static List<Integer> wonLostUnfinished(Api player, String kind) {
        Response record = player.get("/players/me");
        return Stream.of("won", "lost", "unfinished")
                .map(count -> record.<Integer>path(kind + "." + count))
                .toList();
    }

    private static Response guess(Api player, String game, String guess, String key) {
        return player.request()
                .header("Idempotency-Key", key)
                .formParam("guess", guess)
                .post(game + "/guesses");
    }

    @Test
    void anyoneWithTheIdMovesAndTheGameKeepsItsOwnersName() {
        String game = shared("cat");

        assertThat(bob.guess(game, "c").<String>path("player")).isEqualTo(ada.name());
        assertThat(nobody.guess(game, "a").<String>path("progress")).isEqualTo("c a _");
        assertThat(bob.post(game + "/hints").<String>path("status")).isEqualTo("won");

        assertThat(nobody.get(game).jsonPath().getMap(""))
                .containsEntry("shared", true)
                .containsEntry("player", ada.name());
        assertThat(nobody.get(game + "/moves").<List<String>>path("items.by"))
                .containsExactly(bob.name(), null, bob.name());
        assertThat(bob.get(game + "/review").statusCode()).isEqualTo(200);
    }

    @Test
    void callersWithNoTokenAreToldApartByTheStartOfTheirKeys() {
        String game = shared("detective");
        guess(nobody, game, "d", "x.1");
        guess(nobody, game, "e", "y.1");
        guess(nobody, game, "t", "x.2");
        guess(nobody, game, "c", "plain");
        guess(bob, game, "i", "x.3");

        assertThat(nobody.get(game + "/moves").<List<Integer>>path("items.anonymous"))
                .containsExactly(1, 2, 1, null, null);
    }

    @Test
    void onlyItsOwnerGivesItUp() {
        String game = shared("cat");
        bob.guess(game, "z");

        assertProblem(bob.post(game + "/give-up"), 403, "not-your-game");
        assertProblem(nobody.post(game + "/give-up"), 401, "unauthorized");
        assertThat(ada.post(game + "/give-up").<String>path("status")).isEqualTo("lost");

        assertThat(wonLostUnfinished(ada, "hangman")).as("she gave the word").containsExactly(0, 0, 0);
        assertThat(wonLostUnfinished(bob, "hangman")).containsExactly(0, 1, 0);
    }

    @Test
    void theSeedAndTheLabelAreTheOwnersAlone() {
        String game = ada.newGame("mastermind", Map.of("seed", "tell-tale", "label", "tell-tale", "shared", true));

        assertThat(ada.get(game).<String>path("seed")).isEqualTo("tell-tale");
        assertThat(List.of(bob.get(game), nobody.get(game), bob.guess(game, "1122")))
                .allSatisfy(answer ->
                        assertThat(answer.asString()).contains("\"seed\":null").doesNotContain("tell-tale"));
    }

    @Test
    void itCountsOnceForEachWhoMovedAndNotForOneWhoOnlySetItOrRepeated() {
        Api echo = Api.newPlayer();
        String game = shared("cat");
        assertThat(wonLostUnfinished(ada, "hangman")).containsExactly(0, 0, 1);

        bob.guess(game, "c");
        guess(echo, game, "c", "1");
        bob.guess(game, "a");
        nobody.guess(game, "t");

        assertThat(wonLostUnfinished(bob, "hangman")).containsExactly(1, 0, 0);
        assertThat(wonLostUnfinished(ada, "hangman")).containsExactly(0, 0, 0);
        assertThat(wonLostUnfinished(echo, "hangman")).containsExactly(0, 0, 0);
    }

    @Test
    void oneWithNoOwnerCountsForItsMoversToo() {
        String game = nobody.newGame("hangman", Map.of("word", "cat", "shared", true));

        bob.guess(game, "cat");

        assertThat(wonLostUnfinished(bob, "hangman")).containsExactly(1, 0, 0);
    }

    @Test
    void whoeverGaveItsSecretMovesForNoRecord() {
        String list = ada.post("/hangman/lists", Map.of("list", "cat\ndog")).path("id");
        for (String game : List.of(
                shared("cat"),
                ada.newGame("hangman", Map.of("words", List.of("cat", "dog"), "shared", true)),
                ada.newGame("hangman", Map.of("listId", list, "shared", true)),
                ada.newGame("hangman", Map.of("seed", "known", "shared", true)),
                ada.newGame("mastermind", Map.of("code", "1234", "shared", true)),
                ada.newGame("mastermind", Map.of("seed", "known", "shared", true)))) {
            assertThat(Play.win(ada, game, 0).get("points").asInt()).isZero();
        }

        assertThat(wonLostUnfinished(ada, "hangman")).containsExactly(0, 0, 0);
        assertThat(wonLostUnfinished(ada, "mastermind")).containsExactly(0, 0, 0);
    }

    @Test
    void itsOwnerMovesForTheirRecordWhenTheServiceChoseTheSecret() {
        Play.win(ada, ada.newGame("hangman", Map.of("lives", 9, "shared", true)), 0);

        assertThat(wonLostUnfinished(ada, "hangman")).containsExactly(1, 0, 0);
    }

    @Test
    void aMoverWhoHasBeenDeletedDoesNotKeepItFromEnding() {
        String game = ada.newGame("hangman", Map.of("shared", true));
        bob.guess(game, "c");
        bob.delete("/players/me");

        Play.win(ada, game, 0);

        assertThat(ada.get(game + "/moves").<List<String>>path("items.by")).containsExactly(null, ada.name());
        assertThat(wonLostUnfinished(ada, "hangman")).containsExactly(1, 0, 0);
    }

    @Test
    void eachMoverHasTheirOwnRetryKeys() {
        String game = ada.newGame("mastermind", Map.of("code", "6666", "shared", true));

        assertThat(guess(ada, game, "1111", "1").<Integer>path("remaining")).isEqualTo(11);
        assertThat(guess(bob, game, "1111", "1").<Integer>path("remaining")).isEqualTo(10);
        assertThat(guess(nobody, game, "2222", "1").<Integer>path("remaining")).isEqualTo(9);

        assertThat(guess(bob, game, "1111", "1").<Integer>path("remaining")).isEqualTo(10);
        assertProblem(guess(bob, game, "3333", "1"), 422, "key-reused");
        assertThat(ada.get(game).<Integer>path("remaining")).isEqualTo(9);
    }

    @Test
    void thirtyPlayersAtOnceGiveExactCountsAndTheRightAuthors() {
        List<Api> players = Stream.generate(Api::newPlayer).limit(30).toList();
        String game = ada.newGame("mastermind", Map.of("code", "9999", "colors", 9, "maxGuesses", 20, "shared", true));
        IntFunction<String> guessOf = i -> "11" + (1 + i / 8) + (1 + i % 8);

        List<Integer> statuses = AtOnce.times(
                30, i -> guess(players.get(i), game, guessOf.apply(i), "1").statusCode());

        Map<String, String> accepted = new HashMap<>();
        for (int i = 0; i < 30; i++) {
            boolean moved = statuses.get(i) == 200;
            assertThat(statuses.get(i)).isIn(200, 409);
            assertThat(wonLostUnfinished(players.get(i), "mastermind")).containsExactly(0, moved ? 1 : 0, 0);
            if (moved) {
                accepted.put(players.get(i).name(), guessOf.apply(i));
            }
        }
        List<Map<String, String>> moves = ada.get(game + "/moves").path("items");
        assertThat(moves.stream().collect(Collectors.toMap(move -> move.get("by"), move -> move.get("value"))))
                .hasSize(20)
                .isEqualTo(accepted);
    }

    @Test
    void aGroupCannotGoWithNotSharing() {
        var options = Map.of("shared", false, "group", UUID.randomUUID().toString());

        assertProblem(ada.post("/hangman", options), 400, "invalid-request");
        assertProblem(ada.post("/hangman", Map.of("group", UUID.randomUUID().toString())), 404, "not-found");
    }
}
