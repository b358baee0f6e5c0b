package parlour.games.mastermind.coach;

/** Totals that no strategy can beat, from counting alone. */
final class Floors {

    private final int[][] byBranching;

    Floors(int maxBranching, int maxSize) {
        byBranching = new int[maxBranching + 1][maxSize + 1];
        for (int branching = 1; branching <= maxBranching; branching++) {
            int[] totals = byBranching[branching];
            int size = 1;
            for (int depth = 1, room = 1; size <= maxSize; depth++, room *= branching) {
                for (int i = 0; i < room && size <= maxSize; i++, size++) {
                    totals[size] = totals[size - 1] + depth;
                }
            }
        }
    }

    /** At best one code takes one guess, {@code branching} codes take two, its square take three, and so on. */
    int[] bySize(int branching) {
        return byBranching[branching];
    }

    /** At best a guess is followed by one win in each part, and then by all the rest. */
    static int byParts(int size, int parts, boolean mayWin) {
        return 3 * size - parts - (mayWin ? 1 : 0);
    }

    /** The fewest parts with which a guess could have a total below the limit. */
    static int partsToBeat(int size, int limit) {
        return 3 * size - limit;
    }

    /**
     * Whether a candidate that makes this many parts meets its floor, and nothing beats it but a candidate with more: a
     * guess that cannot win needs two guesses for every code.
     */
    static boolean settles(int size, int parts) {
        return parts >= size - 1;
    }
}
