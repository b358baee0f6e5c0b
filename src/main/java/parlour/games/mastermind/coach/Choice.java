package parlour.games.mastermind.coach;

import java.util.OptionalInt;

/**
 * The guess that the coach would play.
 *
 * @param bestTotal the guesses that it takes to solve every candidate, if no strategy takes fewer
 */
record Choice(long guess, OptionalInt bestTotal) {

    static Choice proven(long guess, int total) {
        return new Choice(guess, OptionalInt.of(total));
    }

    static Choice unproven(long guess) {
        return new Choice(guess, OptionalInt.empty());
    }
}
