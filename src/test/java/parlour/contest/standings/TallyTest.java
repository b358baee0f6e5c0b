package parlour.contest.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TallyTest {

    @ParameterizedTest
    @CsvSource({
        "DAY,       2027-01-03, 2027-01-03",
        "WEEK,      2027-01-03, 2026-12-28",
        "WEEK,      2027-01-04, 2027-01-04",
        "LAST_WEEK, 2027-01-03, 2026-12-21",
        "LAST_WEEK, 2027-01-04, 2026-12-28",
        "ALL,       2027-01-04, 1970-01-01"
    })
    void periodsAreDaysAndIsoWeeks(Period period, LocalDate today, LocalDate start) {
        assertThat(period.start(today)).isEqualTo(start.toEpochDay());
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
