package parlour.games.mastermind.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static parlour.games.Refusals.assertRefused;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.platform.problem.Problem;

class BoardTest {

    @ParameterizedTest
    @CsvSource({
        "0, 6, true, length, field.out-of-range",
        "11, 6, true, length, field.out-of-range",
        "4, 1, true, colors, field.out-of-range",
        "4, 11, true, colors, field.out-of-range",
        "5, 4, false, colors, mastermind.too-few-colors"
    })
    void anImpossibleBoardIsRefusedByName(int length, int colors, boolean repeats, String option, String reason) {
        assertRefused(Problem.INVALID_REQUEST, reason, option, () -> new Board(length, colors, repeats))
                .withMessageContaining(option);
    }

    @ParameterizedTest
    @CsvSource({"2, 12", "6, 123456", "9, 123456789", "10, 0123456789"})
    void coloursCountFromOneUnlessThereAreTen(int colors, String digits) {
        assertThat(new Board(4, colors, true).digits()).isEqualTo(digits);
    }

    @ParameterizedTest
    @CsvSource({"1, 2, true, 2", "4, 6, true, 1296", "4, 6, false, 360", "4, 4, false, 24", "2, 10, false, 90"})
    void chanceReachesEveryCodeOfTheBoardAndNoOther(int length, int colors, boolean repeats, int size) {
        var board = new Board(length, colors, repeats);
        var random = new Random(1);

        assertThat(board.size()).isEqualTo(size);
        assertThat(Stream.generate(() -> board.randomCode(random))
                        .limit(20L * size)
                        .distinct())
                .hasSize(size)
                .allSatisfy(board::checkCode);
    }

    @Test
    void theLargestBoardIsCountedWithoutOverflow() {
        assertThat(new Board(10, 10, true).size()).isEqualTo(10_000_000_000L);
    }

    @Test
    void noRepeatsRestrictsTheCodeButNotTheGuesses() {
        var board = new Board(4, 6, false);

        assertRefused(Problem.INVALID_REQUEST, "code.repeats", "code", () -> board.checkCode("1123"))
                .withMessageContaining("twice");
        assertThatNoException().isThrownBy(() -> board.checkGuess("1123"));
    }
}
