package parlour.mastermind.coach;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a search knows about one set of candidates. Its total is the guesses that solve them all, added up. */
final class Node {

    static final int NO_GUESS = -1;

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

    Node(int[] set, int branching, int floor) {
        this.set = set;
        this.branching = branching;
        this.floor = floor;
    }

    boolean contains(int code) {
        return Arrays.binarySearch(set, code) >= 0;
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
