package parlour.platform.storage.write;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # writes | the batch took, µs | the next may begin after, µs
            1        | 300                | 150
            4        | 500                | 600
            128      | 3000               | 1250
            3        | 12000              | 3000
            """)
    void theGapGrowsWithTheCrowdAndTheDistance(int writes, long took, long gap) {
        var pace = new Pace();

        pace.began(0, writes);
        for (int batch = 0; batch < 200; batch++) {
            pace.ended(took * 1000);
        }

        assertThat(pace.nanosLeft(0)).isEqualTo(gap * 1000);
    }

    @Test
    void oneWaitForALockHardlyWidensTheGap() {
        var pace = new Pace();
        for (int batch = 0; batch < 200; batch++) {
            pace.ended(5_000_000);
        }

        pace.ended(100_000_000);
        pace.began(0, 1);

        assertThat(pace.nanosLeft(0)).isBetween(1_250_000L, 1_350_000L);
    }
}
