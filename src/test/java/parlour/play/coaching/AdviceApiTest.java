package parlour.play.coaching;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.secret;
import static parlour.people.account.Play.start;
import static parlour.people.account.Play.win;
import static parlour.testing.Api.assertProblem;

import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(RunningParlour.class)
class AdviceApiTest {
    private final Api nobody = Api.anonymous();

    @Test
    void followingMastermindAdviceWinsWithProvenMoves() {
        String game = nobody.newGame("mastermind", Map.of("code", "3632"));
        assertThat(row(advice(game), "suggestion", "candidates", "optimal")).isEqualTo("1123 1296 true");

        JsonNode state;
        do {
            JsonNode advice = advice(game);
            assertThat(row(advice, "optimal")).isEqualTo("true");
            state = ok(nobody.guess(game, row(advice, "suggestion")));
        } while (row(state, "status").equals("playing"));

        assertThat(row(state, "status")).isEqualTo("won");
        assertThat(state.get("guesses")).hasSizeLessThanOrEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource({
        "mastermind, code, 3456, 6663, 1122",
        "hangman, word, cake, daze, a e",
        "hangman, word, Café, qazé, E A s"
    })
    void theSameVisiblePositionGetsTheSameAdviceWhateverTheSecret(
            String kind, String field, String one, String other, String guesses) {
        assertThat(adviceAfter(kind, Map.of(field, one), guesses))
                .isEqualTo(adviceAfter(kind, Map.of(field, other), guesses));
    }

    @Test
    void theCoachDoesNotSeeACallersList() {
        assertThat(adviceAfter("hangman", Map.of("words", List.of("jazz", "fuzz")), "e"))
                .isEqualTo(adviceAfter("hangman", Map.of("word", "milk"), "e"));
    }

    @Test
    void candidatesAreTheListedWordsThatFit() {
        String game = nobody.newGame("hangman", Map.of("difficulty", "hard", "category", "animals"));
        int length = secret(nobody, game).length();

        long listed = ok(nobody.get("/hangman/words?difficulty=hard&category=animals"))
                .get("words")
                .valueStream()
                .filter(word -> word.asString().length() == length)
                .count();

        assertThat(advice(game).get("candidates").asLong()).isEqualTo(listed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Low-Level 9000", "a", "pneumonoultramicroscopic"})
    void whenNoWordFitsItStillSuggestsAnUntriedLetter(String word) {
        JsonNode advice = adviceAfter("hangman", Map.of("word", word), "e");

        assertThat(row(advice, "suggestion", "candidates", "optimal")).matches("[a-df-z] 0 false");
    }

    @Test
    void adviceComesAsText() {
        String game = nobody.newGame("mastermind", Map.of());

        assertThat(nobody.request().accept("text/plain").post(game + "/advice").asString())
                .isEqualTo("Try \"1123\". 1296 secrets still fit, and no guess is better.\n");
    }

    @Test
    void adviceUnranksTheGameChangesNothingElseAndLeavesEarlierAnswersAsTheyWere() {
        Api player = Api.newPlayer();
        String game = start(player, "hangman");
        JsonNode before = keyedGuess(player, game, "q");
        var expected = (ObjectNode) ok(player.get(game));

        ok(player.post(game + "/advice"));

        assertThat(ok(player.get(game))).isEqualTo(expected.put("ranked", false));
        JsonNode after = keyedGuess(player, game, "z");
        ok(player.post(game + "/advice"));
        assertThat(row(before, "ranked") + " " + row(after, "ranked")).isEqualTo("true false");
        assertThat(keyedGuess(player, game, "q")).isEqualTo(before);
        assertThat(keyedGuess(player, game, "z")).isEqualTo(after);
    }

    @Test
    void adviceThatRacesTheWinningMoveIsGivenOnlyIfTheWinEarnedNothing() {
        Api player = Api.newPlayer();
        for (int i = 0; i < 5; i++) {
            String game = start(player, "mastermind");
            String code = secret(player, game);

            List<Response> answers =
                    AtOnce.times(2, n -> n == 0 ? player.post(game + "/advice") : player.guess(game, code));

            assertThat(answers.get(0).statusCode() + " " + row(ok(answers.get(1)), "points"))
                    .isIn("200 0", "409 24");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hangman", "mastermind"})
    void aChallengeHasNoAdviceButItsRoundsCanBeReviewedAndADailyHasBoth(String kind) {
        Api player = Api.newPlayer();
        String round =
                begun(player.post(begun(player.post("/" + kind + "/challenges", Map.of("rounds", 1))) + "/games"));

        assertProblem(player.post(round + "/advice"), 409, "no-advice");
        win(player, round, 0);
        assertThat(ok(player.get(round + "/review")).get("moves")).hasSize(1);
        ok(player.post(begun(player.post("/" + kind + "/daily")) + "/advice"));
    }

    @Test
    void aFinishedGameGetsNoAdviceAndKeepsItsPoints() {
        Api player = Api.newPlayer();
        String game = start(player, "hangman");
        win(player, game, 0);

        Response answer = player.post(game + "/advice");

        assertProblem(answer, 409, "game-over");
        assertThat(row(json(answer, 409).get("game"), "ranked", "points")).isEqualTo("true 24");
    }

    @Test
    void theCoachTakesBoardsOfUpToAHundredThousandCodes() {
        String largest = nobody.newGame("mastermind", Map.of("length", 5, "colors", 10));
        String tooLarge = nobody.newGame("mastermind", Map.of("length", 6, "colors", 7));

        assertThat(row(advice(largest), "candidates", "optimal")).isEqualTo("100000 false");
        assertProblem(nobody.post(tooLarge + "/advice"), 422, "board-too-large");
        giveUp(nobody, tooLarge);
        assertProblem(nobody.get(tooLarge + "/review"), 422, "board-too-large");
    }

    private JsonNode adviceAfter(String kind, Map<String, ?> options, String guesses) {
        String game = nobody.newGame(kind, options);
        for (String guess : guesses.split(" ", -1)) {
            ok(nobody.guess(game, guess));
        }
        return advice(game);
    }

    private JsonNode advice(String game) {
        return ok(nobody.post(game + "/advice"));
    }

    private static JsonNode keyedGuess(Api player, String game, String guess) {
        return ok(player.request()
                .header("Idempotency-Key", guess)
                .formParam("guess", guess)
                .post(game + "/guesses"));
    }
}
