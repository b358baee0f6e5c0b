package parlour.play.game;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.rules.Move;

/** Divides a shared game's points, so that nobody gains by waiting for the last move. */
final class Shares {
    private Shares() {}

    /**
     * By the positions that each player's guesses revealed, or equally in a game whose guesses reveal none. What is left
     * goes to the winning move. Only those of the members who get something are given.
     */
    static Map<Long, Integer> of(int points, MoveLog log, Set<Long> members) {
        if (points == 0) {
            return Map.of();
        }
        Map<@Nullable Long, Integer> shares = weights(log);
        int total = Math.max(1, sum(shares));
        shares.replaceAll((_, weight) -> points * weight / total);
        shares.merge(log.lines().getLast().by(), points - sum(shares), Integer::sum);
        shares.entrySet()
                .removeIf(
                        share -> share.getKey() == null || share.getValue() == 0 || !members.contains(share.getKey()));
        return shares;
    }

    /** All who have no token count as one, under null. */
    private static Map<@Nullable Long, Integer> weights(MoveLog log) {
        Map<@Nullable Long, Integer> weights = new HashMap<>();
        Set<Integer> shown = new HashSet<>();
        for (MoveLog.Line line : log.lines()) {
            int before = shown.size();
            shown.addAll(line.move().revealed());
            if (line.move().is(Move.Kind.GUESS)) {
                weights.merge(line.by(), shown.size() - before, Integer::sum);
            }
        }
        if (shown.isEmpty()) {
            weights.replaceAll((_, _) -> 1);
        }
        return weights;
    }

    private static int sum(Map<?, Integer> amounts) {
        return amounts.values().stream().mapToInt(Integer::intValue).sum();
    }
}
