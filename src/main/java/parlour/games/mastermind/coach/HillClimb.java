package parlour.games.mastermind.coach;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Finds a good guess where proof is out of reach: starts from candidates and changes a peg or two while that helps. In
 * hard mode it only compares the candidates.
 */
final class HillClimb {

    private static final int MIN_TRIALS = 400;
    private static final int STEPS_PER_CLUE = 3;
    private static final int STEPS_PER_TRIAL = 300;

    /** A prime above any number of codes, so that its multiples visit them all, well spread. */
    private static final long STRIDE = 2_654_435_761L;

    private final CodePacking packing;
    private final Codes sample;
    private final Map<Long, Double> tried = new HashMap<>();
    private final long trials;

    private HillClimb(Codes candidates, long steps) {
        int size = candidates.size();
        long affordable = Math.max(32, steps / STEPS_PER_CLUE / MIN_TRIALS);
        packing = candidates.packing();
        sample = candidates.select(IntStream.range(0, (int) Math.min(size, affordable))
                .map(i -> (int) (i * STRIDE % size))
                .toArray());
        trials = steps / (STEPS_PER_TRIAL + (long) STEPS_PER_CLUE * sample.size());
    }

    static long bestGuess(Codes candidates, long steps) {
        return new HillClimb(candidates, steps).best();
    }

    private long best() {
        long best = sample.code(0);
        for (int start = 0; start < sample.size() && tried.size() < trials; start++) {
            long candidate = sample.code(start);
            best = better(best, packing.board().hardMode() ? candidate : climbFrom(candidate));
        }
        return best;
    }

    private long climbFrom(long start) {
        long guess = start;
        long before;
        do {
            before = guess;
            for (int position = 0; position < packing.length() && tried.size() < trials; position++) {
                guess = improve(guess, position);
            }
        } while (guess != before);
        return guess;
    }

    private long improve(long guess, int position) {
        long best = guess;
        for (int color = 0; color < packing.colors(); color++) {
            best = better(best, packing.recolor(guess, position, color));
        }
        for (int other = 0; other < position; other++) {
            long half = packing.recolor(guess, position, packing.colorAt(guess, other));
            best = better(best, packing.recolor(half, other, packing.colorAt(guess, position)));
        }
        return best;
    }

    private long better(long first, long second) {
        return estimate(second) < estimate(first) ? second : first;
    }

    private double estimate(long guess) {
        return tried.computeIfAbsent(guess, key -> Estimate.total(sample, key));
    }
}
