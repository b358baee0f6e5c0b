package parlour.mastermind.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Branch and bound for the fewest guesses in total. It shares nothing with other searches, so its work is repeatable. */
final class Search {

    private static final int NO_LIMIT = 1 << 20;
    private static final Comparator<Node> SMALLEST_FIRST = Comparator.comparingInt(node -> node.set.length);

    private final ClueTable table;
    private final Budget budget;
    private final Nodes nodes;
    private final Lookahead lookahead;
    private final Node root;

    Search(ClueTable table, Budget budget) {
        this.table = table;
        this.budget = budget;
        var floors = new Floors(table.width(), table.candidateCount());
        nodes = new Nodes(table.guesses(), floors, budget);
        lookahead = new Lookahead(table, floors, budget);
        root = new Node(IntStream.range(0, table.candidateCount()).toArray(), table.width(), 0);
    }

    /** The best guess, or the best that was found if the budget runs out. */
    Optional<Choice> bestGuess() {
        try {
            solve(root, NO_LIMIT);
            return Optional.of(Choice.proven(table.guesses().code(root.guess), root.floor));
        } catch (Budget.Spent e) {
            return root.guess == Node.NO_GUESS
                    ? Optional.empty()
                    : Optional.of(Choice.unproven(table.guesses().code(root.guess)));
        }
    }

    /** The total of the best strategy that starts with this guess, unless the budget runs out. */
    OptionalInt totalAfter(long guess) {
        try {
            return OptionalInt.of(total(root, table.indexOf(guess), NO_LIMIT));
        } catch (Budget.Spent e) {
            return OptionalInt.empty();
        }
    }

    /** Solves the node, or raises its floor to the limit. */
    private void solve(Node node, int limit) {
        lookahead.survey(node);
        if (node.solved || node.floor >= limit) {
            return;
        }
        Shortlist shortlist = lookahead.shortlist(node, limit);
        node.raiseFloor(shortlist.lowestFloor());
        int best = limit;
        for (int rank = 0; rank < shortlist.size() && best > node.floor; rank++) {
            if (shortlist.floor(rank) < best) {
                int total = total(node, shortlist.guess(rank), best);
                shortlist.setFloor(rank, total);
                if (total < best) {
                    best = total;
                    node.guess = shortlist.guess(rank);
                }
            }
        }
        if (best < limit) {
            node.solve(node.guess, best);
        } else {
            node.raiseFloor(shortlist.lowestFloor());
        }
    }

    /** The best total after this guess if that is below the limit; otherwise a floor that is not. */
    private int total(Node node, int guess, int limit) {
        budget.spend(8L * node.set.length + 300);
        int fixed = node.set.length;
        var parts = new ArrayList<Node>(table.width());
        for (int[] part : table.split(node.set, guess)) {
            if (part.length > 2) {
                parts.add(nodes.find(part, node.branching));
            } else if (part.length > 0 && part[0] != guess) {
                fixed += 2 * part.length - 1;
            }
        }
        return fixed + solveAll(parts, limit - fixed);
    }

    /**
     * Raises the floors of the parts together, each by a little over its share of what is missing. Most guesses are bad,
     * and small rises everywhere show that far sooner than solving one part does.
     */
    private int solveAll(List<Node> parts, int limit) {
        int total = sumOfFloors(parts);
        if (total >= limit) {
            return total;
        }
        parts.sort(SMALLEST_FIRST);
        for (int i = parts.size() - 1; i >= 0 && total < limit; i--) {
            lookahead.survey(parts.get(i));
            total = sumOfFloors(parts);
        }
        for (int i = 0, open = unsolvedCodes(parts); total < limit && open > 0; i = (i + 1) % parts.size()) {
            Node part = parts.get(i);
            if (!part.solved) {
                int missing = limit - total;
                long share = 1 + 3L * missing * part.set.length / (2L * open);
                solve(part, part.floor + (int) Math.min(missing, share));
                total = sumOfFloors(parts);
                open = unsolvedCodes(parts);
            }
        }
        return total;
    }

    private static int sumOfFloors(List<Node> parts) {
        int sum = 0;
        for (Node part : parts) {
            sum += part.floor;
        }
        return sum;
    }

    private static int unsolvedCodes(List<Node> parts) {
        int codes = 0;
        for (Node part : parts) {
            codes += part.solved ? 0 : part.set.length;
        }
        return codes;
    }
}
