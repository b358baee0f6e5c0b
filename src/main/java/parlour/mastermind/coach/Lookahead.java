package parlour.mastermind.coach;

import java.util.Arrays;

/** Raises a node's floor by looking one guess ahead: at how many parts each guess makes, then at their sizes. */
final class Lookahead {

    private static final int MIN_STEPS_FOR_SYMMETRY = 3000;
    private static final int ESTIMATE_SCALE = 16;

    private final ClueTable table;
    private final PartCounter counter;
    private final Floors floors;
    private final Budget budget;
    private final int[] estimates;
    private final int[] found;
    private final int[] sizes;

    Lookahead(ClueTable table, Floors floors, Budget budget) {
        this.table = table;
        this.floors = floors;
        this.budget = budget;
        counter = new PartCounter(table, budget);
        found = new int[table.guesses().size()];
        sizes = new int[table.width()];
        estimates = new int[table.candidateCount() + 1];
        Arrays.setAll(estimates, size -> (int) (ESTIMATE_SCALE * Estimate.total(size)));
    }

    /** Bounds the node by the most parts that a guess makes, which solves most small sets outright. */
    void survey(Node node) {
        if (node.surveyed) {
            return;
        }
        node.surveyed = true;
        int size = node.set.length;
        if (Floors.settles(size, node.branching + 1) && solveByCandidate(node)) {
            return;
        }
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

    private boolean solveByCandidate(Node node) {
        int size = node.set.length;
        budget.spend((long) size * size);
        int best = node.set[0];
        int most = 0;
        for (int i = 0; i < size && most < size; i++) {
            int parts = table.countParts(node.set, node.set[i]);
            if (parts > most) {
                most = parts;
                best = node.set[i];
            }
        }
        if (Floors.settles(size, most)) {
            node.solve(best, Floors.byParts(size, most, true));
        }
        return node.solved;
    }

    Shortlist shortlist(Node node, int limit) {
        Shortlist known = node.shortlist;
        if (known != null && known.limit() >= limit) {
            return known;
        }
        int size = node.set.length;
        var shortlist = new Shortlist(limit);
        counter.count(node.set);
        int count = counter.findWithAtLeast(Math.max(2, Floors.partsToBeat(size, limit)), found);
        if (count * size >= MIN_STEPS_FOR_SYMMETRY) {
            count = dropRedundant(node, count);
        }
        budget.spend(count * (size + 2L * sizes.length + 10));
        for (int i = 0; i < count; i++) {
            weigh(node, found[i], shortlist);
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

    private void weigh(Node node, int guess, Shortlist shortlist) {
        int[] floorBySize = floors.bySize(node.branching);
        int wins = node.contains(guess) ? 1 : 0;
        int floor = node.set.length - wins;
        int estimate = -estimates[wins];
        table.measure(node.set, guess, sizes);
        for (int size : sizes) {
            floor += floorBySize[size];
            estimate += estimates[size];
        }
        shortlist.offer(guess, floor, estimate);
    }
}
