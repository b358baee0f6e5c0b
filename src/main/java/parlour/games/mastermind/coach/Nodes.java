package parlour.games.mastermind.coach;

import static parlour.games.mastermind.coach.Relabelling.scramble;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sets that one search has worked on, by a 64-bit hash. Sets that differ only by a relabelling share a node. */
final class Nodes {

    /** More than the time it takes, so that a budget bounds memory too. */
    private static final int STEPS_PER_NODE = 800;

    private final Map<Long, Node> byHash = new HashMap<>();
    private final Codes codes;
    private final Budget budget;

    Nodes(Codes codes, Budget budget) {
        this.codes = codes;
        this.budget = budget;
    }

    @Nullable Node find(int[] set) {
        return byHash.get(hash(set));
    }

    /** Remembers the node, unless a relabelling of its set already has one. Gives back the one to use from now on. */
    Node keep(Node node) {
        budget.spend(2L * codes.packing().length() * node.set.length + STEPS_PER_NODE);
        Node kept = byHash.computeIfAbsent(standardHash(node.set), hash -> node);
        byHash.put(hash(node.set), kept);
        return kept;
    }

    private long hash(int[] set) {
        long hash = 0;
        for (int index : set) {
            hash += scramble(codes.code(index));
        }
        return hash;
    }

    private long standardHash(int[] set) {
        var relabelling = Relabelling.toStandardForm(codes.packing(), codes.countPegs(set));
        long hash = 0;
        for (int index : set) {
            hash += scramble(relabelling.apply(codes.code(index)));
        }
        return hash;
    }
}
