package parlour.contest.standings;

import jakarta.persistence.Embeddable;

/**
 * A player's ranked wins in the last period in which they had any. An older one is no longer shown, so a new period
 * simply replaces it.
 *
 * @param start see {@link Period#start}
 */
@Embeddable
record Tally(long start, long points, int won) {

    static final Tally NONE = new Tally(-1, 0, 0);

    /** An instance whose clock is behind may report a period that another has already left. */
    Tally plusWin(long periodStart, int earned) {
        if (periodStart == start) {
            return new Tally(start, points + earned, won + 1);
        }
        return periodStart > start ? new Tally(periodStart, earned, 1) : this;
    }
}
