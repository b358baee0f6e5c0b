package parlour.games.mastermind.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Branch and bound for the fewest guesses in total. It shares nothing with other searches, so its work is repeatable. */
final class Search {

    private static final int NO_LIMIT = 1 << 20;

    /** Up to this size the best total is within a few of the floor, and hundreds of guesses come close to it. */
    private static final int SMALL_SET = 24;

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
        nodes = new Nodes(table.guesses(), budget);
        lookahead = new Lookahead(table, floors, budget);
        root = new Node(IntStream.range(0, table.candidateCount()).toArray(), table.width());
    }

    /** The best guess, or the best that was found if the budget runs out. */
    Optional<Choice> bestGuess() {
        try {
            lookahead.glance(root);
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

    /** Solves the node, or raises its floor to the limit. A small set goes up by ones, to keep its shortlists short. */
    private void solve(Node node, int limit) {
        lookahead.survey(node);
        while (!node.solved && node.floor < limit) {
            tryGuesses(node, node.set.length <= SMALL_SET ? node.floor + 1 : limit);
        }
    }

    /** Solves the node if some guess has a total below the limit, and otherwise raises its floor to the limit. */
    private void tryGuesses(Node node, int limit) {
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
        budget.spend(12L * node.set.length + 600);
        int fixed = node.set.length;
        var parts = new ArrayList<Node>(table.width());
        for (int[] part : table.split(node.set, guess)) {
            if (part.length > 2) {
                parts.add(nodeOf(part, node.branching));
            } else if (part.length > 0 && part[0] != guess) {
                fixed += 2 * part.length - 1;
            }
        }
        surveyAll(parts, node.branching, limit - fixed);
        solveAll(parts, limit - fixed);
        return fixed + sumOfFloors(parts);
    }

    private Node nodeOf(int[] set, int branching) {
        Node node = nodes.find(set);
        if (node == null) {
            node = new Node(set, branching);
            lookahead.glance(node);
        }
        return node;
    }

    /**
     * Surveys the parts until their floors reach the limit, and remembers only those. A survey adds most to a part that
     * is just small enough for one guess to tell its codes apart, since hardly any guess does.
     */
    private void surveyAll(List<Node> parts, int branching, int limit) {
        parts.sort(Comparator.comparingInt(part -> Math.abs(part.set.length - branching)));
        for (int i = 0; i < parts.size() && sumOfFloors(parts) < limit; i++) {
            Node part = parts.get(i);
            if (!part.solved && !part.surveyed) {
                parts.set(i, nodes.keep(part));
                lookahead.survey(parts.get(i));
            }
        }
    }

    /**
     * Solves the parts, or raises their floors until they reach the limit. Most guesses are bad, and small rises
     * everywhere show that far sooner than solving one part does. A rise gets dearer as a floor nears the best total, so
     * each part's share of what is missing goes by its headroom.
     */
    private void solveAll(List<Node> parts, int limit) {
        parts.sort(SMALLEST_FIRST);
        int missing = limit - sumOfFloors(parts);
        for (int i = 0; missing > 0 && sumOfHeadroom(parts) > 0; i = (i + 1) % parts.size()) {
            Node part = parts.get(i);
            int share = 1 + (int) (missing * part.headroom() / sumOfHeadroom(parts));
            solve(part, part.floor + Math.min(missing, share));
            missing = limit - sumOfFloors(parts);
        }
    }

    private static int sumOfFloors(List<Node> parts) {
        int sum = 0;
        for (Node part : parts) {
            sum += part.floor;
        }
        return sum;
    }

    private static double sumOfHeadroom(List<Node> parts) {
        double sum = 0;
        for (Node part : parts) {
            sum += part.headroom();
        }
        return sum;
    }
}
