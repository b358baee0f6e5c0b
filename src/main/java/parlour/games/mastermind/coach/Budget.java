package parlour.games.mastermind.coach;

/** Work that may still be done, in steps of a nanosecond or two. Counting, unlike a clock, is repeatable. */
final class Budget {

    /** Unwinds a search that has run out of work. */
    static final class Spent extends RuntimeException {
        Spent() {
            super(null, null, false, false);
        }
    }

    private long left;

    Budget(long steps) {
        left = steps;
    }

    void spend(long steps) {
        left -= steps;
        if (left < 0) {
            throw new Spent();
        }
    }
}
