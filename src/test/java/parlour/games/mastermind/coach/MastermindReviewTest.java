package parlour.games.mastermind.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Clue;
import parlour.games.mastermind.engine.Turn;
import parlour.rules.MoveReview;

class MastermindReviewTest {

    private static final Board CLASSIC = new Board(4, 6, true);

    private final MastermindCoach coach = new MastermindCoach();

    @Test
    void aGuessThatCannotBeTheCodeMayStillBeABestMove() {
        List<MoveReview> moves = coach.review(CLASSIC, Games.turns("3632", "1122", "1344", "3526", "1462", "3632"));

        assertThat(moves).extracting(MoveReview::candidatesBefore).containsExactly(1296, 256, 44, 7, 1);
        assertThat(moves).extracting(MoveReview::candidatesAfter).containsExactly(256, 44, 7, 1, 1);
        assertThat(moves.subList(3, 5)).extracting(MoveReview::skill).containsExactly(100, 100);
    }

    @ParameterizedTest
    @CsvSource({"1123, 100", "6546, 100", "1234, 96", "1122, 94", "1111, 46"})
    void anOpeningLosesTheHundredthsOfAGuessThatItCosts(String guess, int skill) {
        assertThat(coach.review(CLASSIC, Games.turns("3632", guess)).get(0).skill())
                .isEqualTo(skill);
    }

    /** By the sizes of its parts 1234 looks best. It takes 41 guesses more than 1123 over the 2,401 codes. */
    @Test
    void anOpeningOnSevenColoursIsGradedBySearch() {
        List<MoveReview> moves = coach.review(new Board(4, 7, true), Games.turns("7654", "1234"));

        assertThat(moves.get(0).skill()).isEqualTo(98);
    }

    @ParameterizedTest
    @CsvSource({"3, 6, true, 456, 123", "3, 6, true, 124, 123", "4, 4, false, 2143, 1234", "6, 2, true, 121212, 111222"
    })
    void everyGuessGetsTheSkillThatBruteForceGives(int length, int colors, boolean repeats, String code, String first) {
        var board = new Board(length, colors, repeats);
        var bruteForce = new BruteForce(board);
        List<String> left = Games.fitting(Games.codes(board), Games.turns(code, first));
        for (String guess : Games.codes(Games.withRepeats(board))) {
            int extra = bruteForce.after(left, guess) - bruteForce.best(left);

            assertThat(coach.review(board, Games.turns(code, first, guess))
                            .get(1)
                            .skill())
                    .as(guess)
                    .isEqualTo(Math.max(0, 100 * (left.size() - extra) / left.size()));
        }
    }

    @ParameterizedTest
    @CsvSource({"4, 6, true, 3632", "5, 8, true, 83632", "4, 10, false, 0912", "6, 6, false, 351246"})
    void theAdvisedOpeningIsABestMoveInAnyOrder(int length, int colors, boolean repeats, String code) {
        var board = new Board(length, colors, repeats);
        String advised = coach.advise(board, List.of()).suggestion();

        for (String guess :
                List.of(advised, new StringBuilder(advised).reverse().toString())) {
            assertThat(coach.review(board, Games.turns(code, guess)).get(0).skill())
                    .isEqualTo(100);
        }
    }

    @Test
    void aRepeatedGuessHasNoSkillAndNeitherGoodNorBadLuck() {
        List<Turn> turns = Collections.nCopies(100, new Turn("11223", new Clue(0, 1)));
        List<MoveReview> moves = coach.review(new Board(5, 10, true), turns);

        assertThat(moves).hasSize(100);
        assertThat(moves.subList(1, 100)).allMatch(move -> move.skill() == 0 && move.luck() == 50);
    }

    @ParameterizedTest
    @CsvSource({"2222, 24", "1222, 68", "1122, 93", "1111, 100"})
    void luckRanksTheClueAmongThoseThatTheGuessCouldGet(String code, int luck) {
        assertThat(coach.review(CLASSIC, Games.turns(code, "1111")).get(0).luck())
                .isEqualTo(luck);
    }

    @Test
    void aGameGivenUpAtOnceHasNoMoves() {
        assertThat(coach.review(CLASSIC, List.of())).isEmpty();
    }
}
