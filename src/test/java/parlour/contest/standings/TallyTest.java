package parlour.contest.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TallyTest {

    @ParameterizedTest
    @CsvSource({
        "DAY,  2027-01-03T23:59:59Z, 2027-01-03",
        "DAY,  2027-01-04T00:00:00Z, 2027-01-04",
        "WEEK, 2027-01-03T23:59:59Z, 2026-12-28",
        "WEEK, 2027-01-04T00:00:00Z, 2027-01-04",
        "ALL,  2027-01-04T00:00:00Z, 1970-01-01"
    })
    void periodsAreUtcDaysAndIsoWeeks(Period period, Instant moment, LocalDate start) {
        assertThat(period.start(moment)).isEqualTo(start.toEpochDay());
    }

    @Test
    void winsAddUpUntilANewPeriodReplacesThem() {
        Tally tally = Tally.NONE.plusWin(7, 10).plusWin(7, 5);

        assertThat(tally).isEqualTo(new Tally(7, 15, 2));
        assertThat(tally.plusWin(8, 3)).isEqualTo(new Tally(8, 3, 1));
    }

    @Test
    void aWinReportedByASlowClockDoesNotWipeTheNewPeriod() {
        assertThat(new Tally(8, 3, 1).plusWin(7, 10)).isEqualTo(new Tally(8, 3, 1));
    }
}
