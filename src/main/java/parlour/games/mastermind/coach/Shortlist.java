package parlour.games.mastermind.coach;

import java.util.Arrays;

/** The guesses that may bring a node's total under a limit, likeliest first, each with a floor of its own. */
final class Shortlist {

    private static final int FIELD_BITS = 21;
    private static final int FIELD_MAX = (1 << FIELD_BITS) - 1;

    private final int limit;

    /** Estimate, floor and guess in one long each, so that they sort without boxing. */
    private long[] entries = new long[8];

    private int size;

    Shortlist(int limit) {
        this.limit = limit;
    }

    void offer(int guess, int floor, int estimate) {
        if (floor >= limit) {
            return;
        }
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size++] = ((long) estimate << (2 * FIELD_BITS)) | ((long) floor << FIELD_BITS) | guess;
    }

    void sort() {
        Arrays.sort(entries, 0, size);
    }

    int limit() {
        return limit;
    }

    int size() {
        return size;
    }

    int guess(int rank) {
        return (int) entries[rank] & FIELD_MAX;
    }

    int floor(int rank) {
        return (int) (entries[rank] >>> FIELD_BITS) & FIELD_MAX;
    }

    void setFloor(int rank, int floor) {
        entries[rank] += (long) (floor - floor(rank)) << FIELD_BITS;
    }

    /** The lowest floor of any guess, listed or not. */
    int lowestFloor() {
        int lowest = limit;
        for (int rank = 0; rank < size; rank++) {
            lowest = Math.min(lowest, floor(rank));
        }
        return lowest;
    }
}
