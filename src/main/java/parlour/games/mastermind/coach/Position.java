package parlour.games.mastermind.coach;

import static java.util.Comparator.reverseOrder;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.stream.Stream;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Turn;

/**
 * What a player knows, and how much work that deserves.
 *
 * @param useful the turns that ruled out a code
 * @param searchableBefore whether an earlier position of the game was small enough to search
 */
record Position(Codes candidates, List<Turn> useful, boolean searchableBefore) {

    private static final int MAX_TABLE_BYTES = 24_000_000;

    /** A board is small up to the size of Bulls and Cows. Beyond that, more work would rarely end in a proof. */
    private static final int SMALL_BOARD_CODES = 5040;

    private static final int SMALL_BOARD_GUESSES = 10_000;
    private static final long FIRST_SEARCH_STEPS = 600_000_000;
    private static final long SMALL_BOARD_STEPS = 300_000_000;
    private static final long LARGE_BOARD_STEPS = 100_000_000;
    private static final long CLIMB_STEPS = 16_000_000;

    static Position opening(Codes all) {
        return new Position(all, List.of(), false);
    }

    Board board() {
        return candidates.packing().board();
    }

    /** The board whose codes are this board's guesses, since only hard mode keeps a guess from repeating a colour. */
    Board guessBoard() {
        return board().hardMode() ? board() : new Board(board().length(), board().colors(), true);
    }

    /** The pegs that no guess needs. See {@link CodePacking#spareColors}. */
    long spareColors() {
        return candidates.packing().spareColors(candidates.pegs());
    }

    /** How many guesses are allowed, without the spare colours. */
    long differentGuesses() {
        if (board().hardMode()) {
            return candidates.size();
        }
        int length = board().length();
        return (long) Math.pow(board().colors() - Long.bitCount(spareColors()) / length, length);
    }

    boolean isSearchable() {
        return guessBoard().size() <= MastermindCoach.MAX_CODES
                && ClueTable.maxBytes(candidates, differentGuesses()) <= MAX_TABLE_BYTES;
    }

    Position after(Turn turn) {
        Codes left = candidates.fitting(turn);
        if (left.size() == candidates.size()) {
            return this;
        }
        List<Turn> turns = Stream.concat(useful.stream(), Stream.of(turn)).toList();
        return new Position(left, turns, searchableBefore || isSearchable());
    }

    /**
     * One guess for all that are equally good here. Before any clue, colours and places are interchangeable, so
     * {@code 6252} stands as {@code 1123}.
     */
    String standIn(String guess) {
        if (!useful.isEmpty()) {
            return guess;
        }
        var standIn = new StringBuilder();
        List<Long> counts = guess.chars().boxed().collect(groupingBy(identity(), counting())).values().stream()
                .sorted(reverseOrder())
                .toList();
        for (int color = 0; color < counts.size(); color++) {
            standIn.append(board().digits()
                    .substring(color, color + 1)
                    .repeat(counts.get(color).intValue()));
        }
        return standIn.toString();
    }

    /** A game's first search is its hardest, and a game has only one, so it gets the most. */
    long searchSteps() {
        return !searchableBefore && isOnSmallBoard() ? FIRST_SEARCH_STEPS : gradingSteps();
    }

    long gradingSteps() {
        return share(isOnSmallBoard() ? SMALL_BOARD_STEPS : LARGE_BOARD_STEPS);
    }

    long climbSteps() {
        return share(CLIMB_STEPS);
    }

    private boolean isOnSmallBoard() {
        return board().size() <= SMALL_BOARD_CODES && guessBoard().size() <= SMALL_BOARD_GUESSES;
    }

    /** The shares of a hundred turns add up to about six, which bounds a review. */
    private long share(long steps) {
        return steps / Math.max(1, useful.size());
    }
}
