package parlour.games.mastermind.coach;

/** Estimates how many guesses it takes to solve every code of a set, from the set's size alone. */
final class Estimate {

    private static final double[] SMALL = new double[2048];

    static {
        for (int size = 1; size < SMALL.length; size++) {
            SMALL[size] = curve(size);
        }
    }

    private Estimate() {}

    static double total(int size) {
        return size < SMALL.length ? SMALL[size] : curve(size);
    }

    /** The total when the next guess is this one. */
    static double total(Codes candidates, long guess) {
        int[] sizes = candidates.split(guess);
        double total = candidates.size();
        for (int clue = 0; clue < candidates.winningClue(); clue++) {
            total += total(sizes[clue]);
        }
        return total;
    }

    /** Two guesses a code but one at best, and beyond that one more for each tenfold growth. */
    private static double curve(int size) {
        return 2.0 * size - 1 + size * Math.max(0, StrictMath.log10((size + 8) / 13.0));
    }
}
