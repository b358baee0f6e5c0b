package parlour.mastermind.coach;

import static java.util.Comparator.reverseOrder;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.stream.Stream;
import parlour.mastermind.engine.Board;
import parlour.mastermind.engine.Turn;

/**
 * What a player knows, and how much work that deserves.
 *
 * @param useful the turns that ruled out a code
 */
record Position(Codes candidates, List<Turn> useful) {

    private static final int SMALL_BOARD = 1296;
    private static final long OPENING_STEPS = 500_000_000;
    private static final long SMALL_BOARD_STEPS = 200_000_000;
    private static final long LARGE_BOARD_STEPS = 80_000_000;
    private static final long CLIMB_STEPS = 16_000_000;

    Board board() {
        return candidates.grid().board();
    }

    Position after(Turn turn) {
        Codes left = candidates.fitting(turn);
        if (left.size() == 0) {
            throw new IllegalArgumentException("No code fits these clues.");
        }
        return left.size() == candidates.size()
                ? this
                : new Position(
                        left, Stream.concat(useful.stream(), Stream.of(turn)).toList());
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

    long searchSteps() {
        return useful.isEmpty() && board().size() <= SMALL_BOARD ? OPENING_STEPS : gradingSteps();
    }

    long gradingSteps() {
        return share(board().size() <= SMALL_BOARD ? SMALL_BOARD_STEPS : LARGE_BOARD_STEPS);
    }

    long climbSteps() {
        return share(CLIMB_STEPS);
    }

    /** The shares of a hundred turns add up to about six, which bounds a review. */
    private long share(long steps) {
        return steps / Math.max(1, useful.size());
    }
}
