package parlour.games.mastermind.coach;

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

    private final CodePacking packing;
    private final long[] codes;
    private final int[] counts;
    private final List<Relabelling> relabellings = new ArrayList<>();
    private final long spareColors;

    Symmetry(Codes all, int[] set) {
        packing = all.packing();
        counts = all.countPegs(set);
        codes = new long[set.length];
        long used = 0;
        for (int i = 0; i < set.length; i++) {
            codes[i] = all.code(set[i]);
            used |= codes[i];
        }
        Arrays.sort(codes);
        spareColors = packing.spareColors(used);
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
        int[] unmoved = identity(packing.length());
        for (int high = 1; high < packing.colors(); high++) {
            boolean done = (used & packing.pegsOf(high)) == 0;
            for (int low = high - 1; low >= 0 && !done; low--) {
                done = countsMatch(unmoved, low, high)
                        && keepIfValid(unmoved, swap(identity(packing.colors()), low, high));
            }
        }
    }

    /** Swaps each position with its nearest earlier twin, where a swap may need colours renamed or a second swap. */
    private void findReorderings() {
        for (int late = 1; late < packing.length(); late++) {
            for (int early = late - 1; early >= 0; early--) {
                int[] swapped = swap(identity(packing.length()), early, late);
                if (tryReordering(swapped)) {
                    break;
                }
                if (packing.length() <= MAX_LENGTH_FOR_PAIRS) {
                    trySecondSwaps(swapped, late);
                }
            }
        }
    }

    private void trySecondSwaps(int[] swapped, int before) {
        for (int late = 1; late < before; late++) {
            for (int early = 0; early < late; early++) {
                if (swapped[early] == early && swapped[late] == late) {
                    tryReordering(swap(swapped.clone(), early, late));
                }
            }
        }
    }

    private boolean tryReordering(int[] positions) {
        var colors = new int[packing.colors()];
        var taken = new boolean[packing.colors()];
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
            if (counts[packing.cell(position, from)] != counts[packing.cell(positions[position], to)]) {
                return false;
            }
        }
        return true;
    }

    private boolean keepIfValid(int[] positions, int[] colors) {
        var relabelling = new Relabelling(packing, positions, colors);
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
