package parlour.mastermind.coach;

import static parlour.mastermind.coach.Relabelling.scramble;

import java.util.HashMap;
import java.util.Map;

/** The sets that one search has met, by a 64-bit hash. Large sets that differ only by a relabelling share a node. */
final class Nodes {

    private static final int MIN_SIZE_TO_RELABEL = 12;

    /** More than the time it takes, so that a budget bounds memory too. */
    private static final int STEPS_PER_NODE = 300;

    private final Map<Long, Node> byHash = new HashMap<>();
    private final Codes codes;
    private final Floors floors;
    private final Budget budget;

    Nodes(Codes codes, Floors floors, Budget budget) {
        this.codes = codes;
        this.floors = floors;
        this.budget = budget;
    }

    Node find(int[] set, int branching) {
        long hash = 0;
        for (int index : set) {
            hash += scramble(codes.code(index));
        }
        Node node = byHash.get(hash);
        if (node == null) {
            budget.spend(STEPS_PER_NODE);
            node = new Node(set, branching, floors.bySize(branching)[set.length]);
            if (set.length >= MIN_SIZE_TO_RELABEL) {
                Node twin = byHash.putIfAbsent(standardHash(set), node);
                node = twin == null ? node : twin;
            }
            byHash.put(hash, node);
        }
        return node;
    }

    private long standardHash(int[] set) {
        budget.spend(2L * codes.grid().length() * set.length + STEPS_PER_NODE);
        var relabelling = Relabelling.toStandardForm(codes.grid(), codes.countPegs(set));
        long hash = 0;
        for (int index : set) {
            hash += scramble(relabelling.apply(codes.code(index)));
        }
        return hash;
    }
}
