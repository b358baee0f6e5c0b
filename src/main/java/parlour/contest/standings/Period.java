package parlour.contest.standings;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** The stretch of time that a leaderboard covers. */
public enum Period {
    ALL("allTime"),
    WEEK("thisWeek"),
    DAY("today");

    /** The field of {@link Standing} that holds this period's tally. */
    final String tally;

    Period(String tally) {
        this.tally = tally;
    }

    /** The first day of the period that this moment is in, counted from 1970. Days are UTC's and weeks ISO's. */
    long start(Instant moment) {
        LocalDate day = LocalDate.ofInstant(moment, ZoneOffset.UTC);
        return switch (this) {
            case ALL -> 0;
            case WEEK -> day.with(DayOfWeek.MONDAY).toEpochDay();
            case DAY -> day.toEpochDay();
        };
    }
}
