package parlour.games.mastermind.coach;

import static java.util.stream.Collectors.groupingBy;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Clue;

/** The best totals straight from their definition, on strings, with no symmetry and no code of the coach's. */
final class BruteForce {

    private final List<String> guesses;
    private final boolean hardMode;
    private final Map<List<String>, Integer> known = new HashMap<>();

    BruteForce(Board board) {
        guesses = Games.codes(Games.withRepeats(board));
        hardMode = board.hardMode();
    }

    int best(List<String> codes) {
        if (codes.size() <= 2) {
            return 2 * codes.size() - 1;
        }
        Integer cached = known.get(codes);
        if (cached != null) {
            return cached;
        }
        int best = Integer.MAX_VALUE;
        for (String guess : hardMode ? codes : guesses) {
            Collection<List<String>> parts = parts(codes, guess);
            // In each part one code at most is found at once, and the others take two guesses or more.
            if (parts.size() > 1 && 3 * codes.size() - parts.size() - 1 < best) {
                best = Math.min(best, after(codes, guess));
            }
        }
        known.put(codes, best);
        return best;
    }

    int after(List<String> codes, String guess) {
        int total = codes.size();
        for (List<String> part : parts(codes, guess)) {
            total += part.contains(guess) ? 0 : best(part);
        }
        return total;
    }

    private static Collection<List<String>> parts(List<String> codes, String guess) {
        return codes.stream().collect(groupingBy(code -> Clue.of(code, guess))).values();
    }
}
