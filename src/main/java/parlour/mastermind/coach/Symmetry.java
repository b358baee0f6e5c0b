package parlour.mastermind.coach;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Ways to rename colours and reorder positions that leave a set of codes as it is. Guesses that they turn into each
 * other are equally good, so only the lowest needs a search. Each is checked against the set; missing one costs only
 * time.
 */
final class Symmetry {

    private static final int MAX_LENGTH_FOR_PAIRS = 6;

    private final Grid grid;
    private final long[] codes;
    private final int[] counts;
    private final List<Relabelling> relabellings = new ArrayList<>();
    private final long spareColors;

    Symmetry(Codes all, int[] set) {
        grid = all.grid();
        counts = all.countPegs(set);
        codes = new long[set.length];
        long used = 0;
        for (int i = 0; i < set.length; i++) {
            codes[i] = all.code(set[i]);
            used |= codes[i];
        }
        Arrays.sort(codes);
        spareColors = grid.spareColors(used);
        findColorSwaps(used);
        findReorderings();
    }

    boolean isRedundant(long guess) {
        if ((guess & spareColors) != 0) {
            return true;
        }
        for (Relabelling relabelling : relabellings) {
            if (relabelling.apply(guess) < guess) {
                return true;
            }
        }
        return false;
    }

    /** Swapping each colour with its nearest lower twin is enough to put all twins in order. */
    private void findColorSwaps(long used) {
        int[] unmoved = identity(grid.length());
        for (int high = 1; high < grid.colors(); high++) {
            boolean done = (used & grid.pegsOf(high)) == 0;
            for (int low = high - 1; low >= 0 && !done; low--) {
                done = countsMatch(unmoved, low, high)
                        && keepIfValid(unmoved, swap(identity(grid.colors()), low, high));
            }
        }
    }

    /** Tries every swap of two positions and, on short boards, every pair of such swaps. */
    private void findReorderings() {
        int length = grid.length();
        for (int a = 0; a < length; a++) {
            for (int b = a + 1; b < length; b++) {
                int[] swapped = swap(identity(length), a, b);
                if (tryReordering(swapped)) {
                    continue;
                }
                for (int c = a + 1; c < length && length <= MAX_LENGTH_FOR_PAIRS; c++) {
                    for (int d = c + 1; d < length; d++) {
                        if (c != b && d != b) {
                            tryReordering(swap(swapped.clone(), c, d));
                        }
                    }
                }
            }
        }
    }

    private boolean tryReordering(int[] positions) {
        var colors = new int[grid.colors()];
        var taken = new boolean[grid.colors()];
        for (int from = 0; from < colors.length; from++) {
            int to = 0;
            while (to < colors.length && (taken[to] || !countsMatch(positions, from, to))) {
                to++;
            }
            if (to == colors.length) {
                return false;
            }
            taken[to] = true;
            colors[from] = to;
        }
        return keepIfValid(positions, colors);
    }

    private boolean countsMatch(int[] positions, int from, int to) {
        for (int position = 0; position < positions.length; position++) {
            if (counts[grid.cell(position, from)] != counts[grid.cell(positions[position], to)]) {
                return false;
            }
        }
        return true;
    }

    private boolean keepIfValid(int[] positions, int[] colors) {
        var relabelling = new Relabelling(grid, positions, colors);
        for (long code : codes) {
            if (Arrays.binarySearch(codes, relabelling.apply(code)) < 0) {
                return false;
            }
        }
        return relabellings.add(relabelling);
    }

    private static int[] identity(int size) {
        var values = new int[size];
        Arrays.setAll(values, i -> i);
        return values;
    }

    private static int[] swap(int[] values, int i, int j) {
        int held = values[i];
        values[i] = values[j];
        values[j] = held;
        return values;
    }
}
