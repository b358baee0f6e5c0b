package parlour.games.mastermind.coach;

import parlour.games.mastermind.engine.Turn;

/** The marks of a review, each from 0 to 100. */
final class Grading {

    private Grading() {}

    /** 100 less the hundredths of a guess, rounded up, that a move adds to the average game. */
    static int skill(double extraGuesses, int candidates) {
        double hundredths = Math.ceil(100 * extraGuesses / candidates - 1e-6);
        return (int) Math.max(0, Math.min(100, 100 - hundredths));
    }

    /** The share of candidates whose clue would have left more to solve, counting half of those that leave as much. */
    static int luck(Codes before, Turn turn) {
        int[] sizes = before.split(before.packing().parse(turn.guess()));
        int actual = turn.correct() ? 0 : sizes[Codes.clue(turn.clue())];
        double worse = 0;
        for (int clue = 0; clue < sizes.length; clue++) {
            int left = clue == before.winningClue() ? 0 : sizes[clue];
            worse += sizes[clue] * (1 + Integer.signum(left - actual)) / 2.0;
        }
        return (int) Math.round(100 * worse / before.size());
    }
}
