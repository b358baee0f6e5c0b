package parlour.games.mastermind.coach;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a search knows about one set of candidates. Its total is the guesses that solve them all, added up. */
final class Node {

    static final int NO_GUESS = -1;

    /** An {@link Estimate} is for comparing guesses, and runs about this much below real totals. */
    private static final double HEADROOM_SCALE = 1.05;

    /** Indexes into the {@link ClueTable}, ascending. */
    final int[] set;

    /** The best total is no lower than this. */
    int floor;

    /** Whether the floor is the best total. */
    boolean solved;

    /** The best guess found so far. */
    int guess = NO_GUESS;

    /** No guess leaves more parts than this to be solved, here or in any subset. */
    int branching;

    boolean surveyed;

    @Nullable Shortlist shortlist;

    Node(int[] set, int branching) {
        this.set = set;
        this.branching = branching;
    }

    boolean contains(int code) {
        return Arrays.binarySearch(set, code) >= 0;
    }

    /** How far the floor is likely to rise before the node is solved. */
    double headroom() {
        return solved ? 0 : Math.max(0.5, HEADROOM_SCALE * Estimate.total(set.length) - floor);
    }

    void raiseFloor(int total) {
        floor = Math.max(floor, total);
    }

    void solve(int bestGuess, int total) {
        guess = bestGuess;
        floor = total;
        solved = true;
        shortlist = null;
    }
}
