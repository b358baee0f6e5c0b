package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # writes | the batch took, µs | the next may begin after, µs
            1        | 300                | 150
            4        | 500                | 600
            128      | 3000               | 1250
            3        | 12000              | 2400
            3        | 100000             | 450
            """)
    void theGapGrowsWithTheCrowdAndTheDistanceButNotWithAWaitForALock(int writes, long took, long gap) {
        var pace = new Pace();

        pace.began(0, writes);
        pace.ended(took * 1000);

        assertThat(pace.nanosLeft(0)).isEqualTo(gap * 1000);
    }
}
