package parlour.games.mastermind.coach;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import parlour.games.mastermind.engine.Board;

/** Chooses and grades guesses by the surest method that a position can afford. */
final class Analyst {

    private static final int STEPS_PER_CELL = 4;
    private static final int STEPS_PER_GUESS = 40;

    private final Function<Board, Codes> codesOf;

    Analyst(Function<Board, Codes> codesOf) {
        this.codesOf = codesOf;
    }

    Choice choose(Position position) {
        return obvious(position.candidates())
                .or(() -> search(position, position.searchSteps()).flatMap(Search::bestGuess))
                .orElseGet(() -> Choice.unproven(HillClimb.bestGuess(position.candidates(), position.climbSteps())));
    }

    /** How many more guesses it takes to solve every candidate after this guess than after the best one. */
    double extraGuesses(Position position, Choice best, long guess) {
        Codes candidates = position.candidates();
        if (guess == best.guess()) {
            return 0;
        }
        if (candidates.countParts(guess) == 1) {
            return candidates.size();
        }
        if (best.bestTotal().isPresent()) {
            OptionalInt total = exactTotal(position, guess);
            if (total.isPresent()) {
                return total.getAsInt() - best.bestTotal().getAsInt();
            }
        }
        return Estimate.total(candidates, guess) - Estimate.total(candidates, best.guess());
    }

    private OptionalInt exactTotal(Position position, long guess) {
        return search(position, position.gradingSteps())
                .map(search -> search.totalAfter(guess))
                .orElse(OptionalInt.empty());
    }

    /** A candidate that tells all the others apart, or all but two, needs no search. */
    private static Optional<Choice> obvious(Codes candidates) {
        int size = candidates.size();
        long best = candidates.code(0);
        int most = 0;
        for (int i = 0; i < size && most < size && size <= candidates.winningClue(); i++) {
            int parts = candidates.countParts(candidates.code(i));
            if (parts > most) {
                most = parts;
                best = candidates.code(i);
            }
        }
        return Floors.settles(size, most)
                ? Optional.of(Choice.proven(best, Floors.byParts(size, most, true)))
                : Optional.empty();
    }

    /** A search over every guess that differs, unless its table would be too large or take most of the steps. */
    private Optional<Search> search(Position position, long steps) {
        Codes candidates = position.candidates();
        Board guessBoard = position.guessBoard();
        long stepsPerGuess = STEPS_PER_GUESS + (long) STEPS_PER_CELL * candidates.size();
        long left = steps - stepsPerGuess * position.differentGuesses() - guessBoard.size();
        if (!position.isSearchable() || left < steps / 2) {
            return Optional.empty();
        }
        Codes others = guessBoard.hardMode()
                ? Codes.of(candidates.packing())
                : codesOf.apply(guessBoard).without(candidates, position.spareColors());
        return Optional.of(new Search(new ClueTable(candidates, others), new Budget(left)));
    }
}
