package parlour.games.mastermind.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.platform.problem.Refusal;

class BoardTest {

    @ParameterizedTest
    @CsvSource({
        "0, 6, true, length",
        "11, 6, true, length",
        "4, 1, true, colors",
        "4, 11, true, colors",
        "5, 4, false, repeats"
    })
    void anImpossibleBoardIsRefusedByName(int length, int colors, boolean repeats, String option) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> new Board(length, colors, repeats))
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
                .allMatch(code -> board.faultInCode(code).isEmpty());
    }

    @Test
    void theLargestBoardIsCountedWithoutOverflow() {
        assertThat(new Board(10, 10, true).size()).isEqualTo(10_000_000_000L);
    }

    @Test
    void noRepeatsRestrictsTheCodeButNotTheGuesses() {
        var board = new Board(4, 6, false);

        assertThat(board.faultInCode("1123")).get().asString().contains("twice");
        assertThat(board.faultInGuess("1123")).isEmpty();
    }
}
