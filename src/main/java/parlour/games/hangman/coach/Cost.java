package parlour.games.hangman.coach;

/**
 * What a strategy costs over a set of words, as one long: words lost in the high half and misses in the low half. Costs
 * then add and compare as plain numbers, and no saving of misses makes up for a loss.
 */
final class Cost {

    static final long UNLIMITED = Long.MAX_VALUE / 2;

    private static final int MISS_BITS = 32;

    private Cost() {}

    static long of(int losses, int misses) {
        return ((long) losses << MISS_BITS) + misses;
    }

    static int losses(long cost) {
        return (int) (cost >> MISS_BITS);
    }

    static int misses(long cost) {
        return (int) cost;
    }
}
