package parlour.contest.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import parlour.platform.storage.StoredJson;
import parlour.play.daily.DailyDates;
import parlour.testing.Property;

class DailyRunTest {

    @Test
    void theStreakEqualsACountBackOverEveryResult() {
        Property.holds(300, random -> {
            Instant now = Instant.parse("2027-01-01T00:00:00Z");
            Set<LocalDate> played = new HashSet<>();
            Map<LocalDate, Boolean> inTime = new HashMap<>();
            DailyRun run = DailyRun.NONE;
            for (int step = 0; step < 150; step++) {
                now = now.plus(Duration.ofHours(random.nextInt(random.nextInt(30) == 0 ? 100 : 12)));
                DailyDates current = DailyDates.at(now);
                LocalDate date = current.latest().minusDays(random.nextInt(4));
                if (played.add(date)) {
                    boolean won = random.nextInt(10) > 0;
                    run = StoredJson.read(StoredJson.write(run.with(date, won, current)), DailyRun.class);
                    if (!date.isBefore(current.earliest())) {
                        inTime.put(date, won);
                    }
                }

                assertThat(run.length(current)).isEqualTo(countBack(inTime, current));
                assertThat(run.open()).hasSizeLessThanOrEqualTo(3);
            }
        });
    }

    /** Passes over the latest dates that can still be played, then counts wins. */
    private static int countBack(Map<LocalDate, Boolean> results, DailyDates current) {
        LocalDate date = current.latest();
        while (!results.containsKey(date) && !date.isBefore(current.earliest())) {
            date = date.minusDays(1);
        }
        int wins = 0;
        while (results.getOrDefault(date.minusDays(wins), false)) {
            wins++;
        }
        return wins;
    }
}
