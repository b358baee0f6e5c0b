package parlour.games.hangman.coach;

/** An allowance of work, counted in words looked at, so that a search ends alike on every machine. */
final class Budget {

    private static final long OPENING = 6_000_000;

    private long left;

    Budget(long work) {
        left = work;
    }

    /** For a search of width one, which looks at each word a few times for each guess and so bounds itself. */
    static Budget unlimited() {
        return new Budget(Long.MAX_VALUE);
    }

    /** Shrinks with every guess, which keeps the sum for the review of even the longest game small. */
    static Budget at(Position position) {
        return new Budget(OPENING / (1 + position.tried().size()));
    }

    void spend(int work) {
        left -= work;
    }

    boolean isSpent() {
        return left < 0;
    }
}
