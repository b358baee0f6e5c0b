package parlour.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointsTest {

    @ParameterizedTest
    @CsvSource({"EASY, 0, 12", "MEDIUM, 3, 18", "HARD, 11, 3", "HARD, 12, 3", "EASY, 40, 1"})
    void eachFaultCostsPointsButAWinAlwaysEarnsSome(Difficulty difficulty, int faults, int points) {
        assertThat(Points.forWin(difficulty, faults)).isEqualTo(points);
    }
}
