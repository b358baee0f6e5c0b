package parlour.contest.standings;

import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;
import parlour.play.daily.DailyDates;

/**
 * A streak of daily puzzles. Up to three dates are current at once and can be played in any order, so their results
 * stay open, and are folded into the streak when they can no longer change.
 *
 * @param streak the wins in a row up to the day before {@code from}
 * @param from the first day that is still open, counted from 1970
 * @param open whether each open day that was played was won
 */
record DailyRun(int streak, long from, Map<Long, Boolean> open) {

    static final DailyRun NONE = new DailyRun(0, 0, Map.of());

    DailyRun with(LocalDate date, boolean won, DailyDates current) {
        if (date.isBefore(current.earliest())) {
            return this;
        }
        DailyRun settled = settledBefore(current.earliest().toEpochDay());
        var results = new TreeMap<>(settled.open);
        // A date has a puzzle in each language, and a win in any of them counts.
        results.merge(date.toEpochDay(), won, Boolean::logicalOr);
        return new DailyRun(settled.streak, settled.from, results);
    }

    /** The streak that ends at the last day played, or yesterday while today can still be won. */
    int length(DailyDates current) {
        long lastPlayed = open.keySet().stream().max(Long::compare).orElse(0L);
        return settledBefore(Math.max(current.earliest().toEpochDay(), lastPlayed + 1)).streak;
    }

    private DailyRun settledBefore(long day) {
        int wins = 0;
        while (open.getOrDefault(day - 1 - wins, false)) {
            wins++;
        }
        boolean unbroken = day - wins <= from;
        return new DailyRun(unbroken ? streak + wins : wins, Math.max(day, from), new TreeMap<>(open).tailMap(day));
    }
}
