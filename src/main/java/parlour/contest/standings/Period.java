package parlour.contest.standings;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Locale;

/** The stretch of time that a leaderboard covers. */
public enum Period {
    ALL,
    WEEK,
    LAST_WEEK,
    DAY;

    /** Its first day as seen on this date, counted from 1970. Weeks begin on Monday. */
    long start(LocalDate today) {
        return switch (this) {
            case ALL -> 0;
            case WEEK -> today.with(DayOfWeek.MONDAY).toEpochDay();
            case LAST_WEEK -> WEEK.start(today.minusWeeks(1));
            case DAY -> today.toEpochDay();
        };
    }

    /** Weeks take turns in two slots, so that last week's stays where it is while this week's grows. */
    Standing.Slot slot(LocalDate today) {
        return switch (this) {
            case ALL -> Standing.Slot.ALL_TIME;
            case WEEK, LAST_WEEK -> start(today) / 7 % 2 == 0 ? Standing.Slot.EVEN_WEEK : Standing.Slot.ODD_WEEK;
            case DAY -> Standing.Slot.DAY;
        };
    }

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
