package parlour.contest.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.Json;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class FairRankingApiTest {
    private final Api creator = Api.newPlayer();

    @ParameterizedTest
    @CsvSource({"hangman, words, cat, dog, x", "mastermind, codes, 1234, 4321, 1111"})
    void givingUpOrStoppingNeverRanksAboveFightingOn(
            String kind, String field, String first, String second, String miss) {
        String tries = kind.equals("hangman") ? "lives" : "maxGuesses";
        String challenge =
                Play.begun(creator.post("/" + kind + "/challenges", Map.of(field, List.of(first, second), tries, 1)));
        List<Api> players = List.of(Api.newPlayer(), Api.newPlayer(), Api.newPlayer());
        players.forEach(player -> player.guess(next(player, challenge), first));

        Play.giveUp(players.get(0), next(players.get(0), challenge));
        players.get(1).guess(next(players.get(1), challenge), miss);

        assertThat(Play.rows(Play.ok(creator.get(challenge)).get("standings"), "rank", "finished", "won", "incorrect"))
                .containsExactly("1 2 1 0", "1 2 1 1", "1 1 1 0");
    }

    @Test
    void aNewChallengeHasNoHintsAndARefusedOneCostsNothing() {
        String round = next(creator, Play.begun(creator.post("/hangman/challenges", Map.of("rounds", 1))));

        Api.assertProblem(creator.post(round + "/hints"), 409, "no-hints");
        Json.assertFields(creator.get(round), "maxHints: 0, hints: [], remaining: 6");
    }

    @Test
    void hintsThatAreAllowedShowInStandingsAndResults() {
        String challenge = Play.begun(creator.post("/hangman/challenges", Map.of("list", "keyboard", "maxHints", 2)));
        String round = next(creator, challenge);
        Play.ok(creator.post(round + "/hints"));
        Play.ok(creator.post(round + "/hints"));

        Api.assertProblem(creator.post(round + "/hints"), 409, "no-hints");
        creator.guess(round, "keyboard");
        assertThat(Play.row(Play.ok(creator.get(challenge)).get("you"), "hints", "cost"))
                .isEqualTo("2 1");
        assertThat(Play.rows(Play.ok(creator.get(challenge + "/results")).get("items"), "game", "hints", "gaveUp"))
                .containsExactly(Play.id(round) + " 2 false");
    }

    @Test
    void aSingleGameHasNoLimitOnHintsUnlessItIsGivenOne() {
        Json.assertFields(creator.post("/hangman"), "maxHints: null");
        Api.assertProblem(creator.post(creator.newGame("hangman", Map.of("maxHints", 0)) + "/hints"), 409, "no-hints");
        Api.assertProblem(creator.post("/hangman", Map.of("maxHints", -1)), 400, "invalid-request");
    }

    private static String next(Api player, String challenge) {
        return Play.begun(player.post(challenge + "/games"));
    }
}
