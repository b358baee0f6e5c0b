package parlour.play.coaching;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.people.account.Play.start;
import static parlour.people.account.Play.text;
import static parlour.testing.Api.assertProblem;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class ReviewApiTest {
    private final Api nobody = Api.anonymous();

    @Test
    void knuthsGameIsReviewedMoveByMove() {
        String game = played("mastermind", Map.of("code", "3632"), "1122", "1344", "3526", "1462", "3632");

        JsonNode moves = ok(nobody.get(game + "/review")).get("moves");

        assertThat(rows(moves, "guess", "candidatesBefore", "candidatesAfter"))
                .containsExactly("1122 1296 256", "1344 256 44", "3526 44 7", "1462 7 1", "3632 1 1");
        assertThat(row(moves.get(0), "best", "skill")).isEqualTo("1123 94");
        assertThat(row(moves.get(3), "skill"))
                .as("a best move that cannot be the code")
                .isEqualTo("100");
        assertThat(text(nobody, game + "/review"))
                .startsWith("Guess  Before  After  Best  Skill  Luck\n1122   1296    256    1123  94")
                .containsPattern("Skill \\d+, luck \\d+\\. Best moves: \\d of 5 guesses\\.\n$");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hangman", "mastermind"})
    void everyAdvisedMoveScoresAHundred(String kind) {
        String game = nobody.newGame(kind, Map.of("seed", "review"));
        List<String> advised = new ArrayList<>();
        JsonNode state;
        do {
            JsonNode advice = ok(nobody.post(game + "/advice"));
            advised.add(row(advice, "suggestion", "suggestion", "candidates") + " 100");
            state = ok(nobody.guess(game, row(advice, "suggestion")));
        } while (row(state, "status").equals("playing"));

        JsonNode review = ok(nobody.get(game + "/review"));

        assertThat(rows(review.get("moves"), "guess", "best", "candidatesBefore", "skill"))
                .isEqualTo(advised);
        assertThat(row(review, "skill")).isEqualTo("100");
    }

    @Test
    void aHangmanReviewHasEachGuessAsTypedAndNoRepeatsOrHints() {
        String game = played("hangman", Map.of("word", "detective", "seed", "1"), "É", "e", "z", "z", "defective");
        ok(nobody.post(game + "/hints"));
        ok(nobody.guess(game, "Detective"));

        JsonNode moves = ok(nobody.get(game + "/review")).get("moves");

        assertThat(rows(moves, "guess")).containsExactly("é", "z", "defective", "detective");
        assertThat(row(moves.get(3), "candidatesAfter")).isEqualTo("1");
        assertThat(text(nobody, game + "/review")).contains("defective", "ordinary words");
    }

    @ParameterizedTest
    @CsvSource({"привет, ru, п", "mañana, es, ñ", "한글, ko, 한", "Straße 9, de, ß", "ışık, tr, I", "a, en, z"})
    void aGameInAnyAlphabetCanBeReviewed(String word, String language, String letter) {
        String game = played("hangman", Map.of("word", word, "language", language), letter, word);

        assertThat(ok(nobody.get(game + "/review")).get("moves")).hasSize(2).allSatisfy(move -> {
            assertThat(move.get("skill").asInt()).isBetween(0, 100);
            assertThat(move.get("luck").asInt()).isBetween(0, 100);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"hangman", "mastermind"})
    void aReviewWaitsForTheEndAndMayHaveNoMoves(String kind) {
        String game = start(nobody, kind);
        assertProblem(nobody.get(game + "/review"), 409, "game-not-over");

        giveUp(nobody, game);

        assertThat(row(ok(nobody.get(game + "/review")), "moves", "skill", "luck"))
                .isEqualTo("[] null null");
        assertThat(text(nobody, game + "/review")).isEqualTo("There were no guesses to review.\n");
    }

    private String played(String kind, Map<String, ?> options, String... guesses) {
        String game = nobody.newGame(kind, options);
        for (String guess : guesses) {
            ok(nobody.guess(game, guess));
        }
        return game;
    }
}
