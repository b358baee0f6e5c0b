package parlour.games.mastermind.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Clue;
import parlour.games.mastermind.engine.Turn;
import parlour.rules.Advice;
import parlour.rules.MoveReview;

class HardModeCoachTest {

    private static final Board CLASSIC = new Board(4, 6, true, true);

    private final MastermindCoach coach = new MastermindCoach();

    static Stream<Board> tinyBoards() {
        return Games.boardsOfUpTo(64).stream().map(board -> board.withHardMode(true));
    }

    @Test
    void provenGuessesThatCouldBeTheCodeSolveTheClassicBoardInTheKnownBestTotal() {
        List<String> codes = Games.codes(CLASSIC);

        int total = Games.total(
                turns -> {
                    Advice advice = coach.advise(CLASSIC, turns);
                    assertThat(advice.optimal()).isTrue();
                    assertThat(Games.fitting(List.of(advice.suggestion()), turns))
                            .isNotEmpty();
                    return advice.suggestion();
                },
                codes,
                List.of());

        assertThat(total).isEqualTo(5660);
    }

    @ParameterizedTest
    @MethodSource("tinyBoards")
    void aWholeTinyBoardTakesTheTotalThatBruteForceFinds(Board board) {
        assertThat(Games.coachedTotal(board)).isEqualTo(new BruteForce(board).best(Games.codes(board)));
    }

    @ParameterizedTest
    @CsvSource({"5, 10, true", "10, 3, true", "8, 8, false", "4, 10, false"})
    void onALargeBoardTooEveryGuessCouldBeTheCode(int length, int colors, boolean repeats) {
        var board = new Board(length, colors, repeats, true);
        String code = board.randomCode(new SplittableRandom(3));
        List<Turn> turns = List.of();
        while (turns.stream().noneMatch(Turn::correct)) {
            String guess = coach.advise(board, turns).suggestion();
            board.checkCode(guess);
            assertThat(Games.fitting(List.of(guess), turns)).isNotEmpty();
            turns = Games.plus(turns, new Turn(guess, Clue.of(code, guess)));
        }

        assertThat(turns).hasSizeLessThanOrEqualTo(12);
        assertThat(coach.review(board, turns)).extracting(MoveReview::skill).containsOnly(100);
    }

    /** With 1233 to 1236 left, a guess that cannot be the code would save guesses, but hard mode allows none. */
    @Test
    void aReviewDoesNotHoldAGuessAgainstOneThatTheModeForbids() {
        List<Turn> turns = Games.turns("1235", "1231", "1232", "1233");
        MoveReview inHardMode = coach.review(CLASSIC, turns).getLast();
        MoveReview otherwise = coach.review(CLASSIC.withHardMode(false), turns).getLast();

        assertThat(inHardMode.skill()).isEqualTo(100);
        assertThat(inHardMode.best()).startsWith("123");
        assertThat(otherwise.skill()).isLessThan(100);
    }

    @Test
    void everyAllowedGuessGetsTheSkillThatBruteForceGives() {
        var bruteForce = new BruteForce(CLASSIC);
        List<String> left = Games.fitting(Games.codes(CLASSIC), Games.turns("1325", "1123"));
        for (String guess : left) {
            int extra = bruteForce.after(left, guess) - bruteForce.best(left);

            assertThat(coach.review(CLASSIC, Games.turns("1325", "1123", guess))
                            .getLast()
                            .skill())
                    .as(guess)
                    .isEqualTo(100 * (left.size() - extra) / left.size());
        }
    }
}
