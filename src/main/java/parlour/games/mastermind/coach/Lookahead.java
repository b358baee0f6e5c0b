package parlour.games.mastermind.coach;

import java.util.Arrays;

/**
 * Raises a node's floor by looking one guess ahead, in three ways of rising cost: a {@link #glance} at the candidates, a
 * {@link #survey} of how many parts each guess makes, and a {@link #shortlist} by the sizes of those parts.
 */
final class Lookahead {

    private static final int MIN_STEPS_FOR_SYMMETRY = 3000;
    private static final int ESTIMATE_SCALE = 16;

    /** As many guesses as have their sizes in the processor's nearest cache together. */
    private static final int BATCH = 256;

    /** A node is often asked again with a slightly higher limit, so its shortlist reaches a little further. */
    private static final double SPARE_GUESSES_PER_CODE = 0.05;

    private final ClueTable table;
    private final PartCounter counter;
    private final Floors floors;
    private final Budget budget;
    private final int[] estimates;
    private final int[] found;
    private final int[][] sizes;

    Lookahead(ClueTable table, Floors floors, Budget budget) {
        this.table = table;
        this.floors = floors;
        this.budget = budget;
        counter = new PartCounter(table, budget);
        found = new int[table.guesses().size()];
        sizes = new int[BATCH][table.width()];
        estimates = new int[table.candidateCount() + 1];
        Arrays.setAll(estimates, size -> (int) (ESTIMATE_SCALE * Estimate.total(size)));
    }

    /** Bounds a new node by its size. Only a candidate that tells all the others apart takes under two guesses a code. */
    void glance(Node node) {
        int size = node.set.length;
        node.raiseFloor(floors.bySize(node.branching)[size]);
        if (!solveByCandidate(node, 0)) {
            node.raiseFloor(2 * size);
        }
    }

    /** Bounds the node by the most parts that a guess makes, which solves most small sets outright. */
    void survey(Node node) {
        if (node.surveyed) {
            return;
        }
        node.surveyed = true;
        if (node.solved || solveByCandidate(node, 1)) {
            return;
        }
        int size = node.set.length;
        counter.count(node.set);
        int byCandidate = 0;
        for (int guess : node.set) {
            byCandidate = Math.max(byCandidate, counter.take(guess));
        }
        int byOther = counter.most(byCandidate - 1);
        node.branching = Math.min(node.branching, byOther);
        node.raiseFloor(floors.bySize(node.branching)[size]);
        node.raiseFloor(Math.min(Floors.byParts(size, byCandidate, true), Floors.byParts(size, byOther, false)));
        if (byOther == size) {
            counter.findWithAtLeast(size, found);
            node.solve(found[0], Floors.byParts(size, size, false));
        }
    }

    /** Solves the node if a candidate tells the others apart with this many clashes, given that none has fewer. */
    private boolean solveByCandidate(Node node, int clashes) {
        int size = node.set.length;
        if (size - clashes > node.branching + 1) {
            return false;
        }
        budget.spend(10L * size * (1 + clashes));
        for (int guess : node.set) {
            if (table.tellsApart(node.set, guess, clashes)) {
                node.solve(guess, Floors.byParts(size, size - clashes, true));
                return true;
            }
        }
        return false;
    }

    /** At least the guesses whose floors are below the limit. */
    Shortlist shortlist(Node node, int limit) {
        Shortlist known = node.shortlist;
        if (known != null && known.limit() >= limit) {
            return known;
        }
        int size = node.set.length;
        var shortlist = new Shortlist(limit + (int) (SPARE_GUESSES_PER_CODE * size));
        counter.count(node.set);
        int count = counter.findWithAtLeast(Math.max(2, Floors.partsToBeat(size, shortlist.limit())), found);
        if (count * size >= MIN_STEPS_FOR_SYMMETRY) {
            count = dropRedundant(node, count);
        }
        budget.spend(count * (size + 2L * table.width() + 10));
        for (int from = 0; from < count; from += BATCH) {
            int[] batch = Arrays.copyOfRange(found, from, Math.min(count, from + BATCH));
            table.measure(node.set, batch, sizes);
            for (int i = 0; i < batch.length; i++) {
                weigh(node, batch[i], sizes[i], shortlist);
            }
        }
        shortlist.sort();
        node.shortlist = shortlist;
        return shortlist;
    }

    private int dropRedundant(Node node, int count) {
        budget.spend(MIN_STEPS_FOR_SYMMETRY + 10L * count);
        var symmetry = new Symmetry(table.guesses(), node.set);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!symmetry.isRedundant(table.guesses().code(found[i]))) {
                found[kept++] = found[i];
            }
        }
        return kept;
    }

    private void weigh(Node node, int guess, int[] partSizes, Shortlist shortlist) {
        int[] floorBySize = floors.bySize(node.branching);
        int wins = node.contains(guess) ? 1 : 0;
        int floor = node.set.length - wins;
        int estimate = -estimates[wins];
        for (int size : partSizes) {
            floor += floorBySize[size];
            estimate += estimates[size];
        }
        shortlist.offer(guess, floor, estimate);
    }
}
