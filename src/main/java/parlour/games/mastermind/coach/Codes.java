package parlour.games.mastermind.coach;

import java.util.Arrays;
import java.util.stream.IntStream;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Clue;
import parlour.games.mastermind.engine.Turn;

/** An immutable list of codes, laid out so that a clue costs two bit counts. */
final class Codes {

    private static final int CLUE_BASE = Board.MAX_LENGTH + 1;

    private final Grid grid;
    private final long[] codes;
    private final long[] tallies;

    private Codes(Grid grid, long[] codes, long[] tallies) {
        this.grid = grid;
        this.codes = codes;
        this.tallies = tallies;
    }

    static Codes of(Grid grid, long... codes) {
        var tallies = new long[codes.length];
        Arrays.setAll(tallies, i -> grid.tally(codes[i]));
        return new Codes(grid, codes, tallies);
    }

    /** Every code of the board, lowest digits first. */
    static Codes all(Board board) {
        var grid = new Grid(board);
        long[] codes = {0};
        for (int position = 0; position < board.length(); position++) {
            codes = extend(grid, codes, position);
        }
        return of(grid, codes);
    }

    private static long[] extend(Grid grid, long[] prefixes, int position) {
        var longer = new long[prefixes.length * grid.colors()];
        int size = 0;
        for (long prefix : prefixes) {
            for (int color = 0; color < grid.colors(); color++) {
                if (grid.board().repeats() || (prefix & grid.pegsOf(color)) == 0) {
                    longer[size++] = prefix | grid.peg(position, color);
                }
            }
        }
        return Arrays.copyOf(longer, size);
    }

    Grid grid() {
        return grid;
    }

    int size() {
        return codes.length;
    }

    long code(int index) {
        return codes[index];
    }

    long tally(int index) {
        return tallies[index];
    }

    private int clue(int index, long guess, long guessTally) {
        return clue(Long.bitCount(codes[index] & guess), Long.bitCount(tallies[index] & guessTally));
    }

    static int clue(Clue clue) {
        return clue(clue.exact(), clue.exact() + clue.misplaced());
    }

    static int clue(int exact, int shared) {
        return exact * CLUE_BASE + shared;
    }

    int winningClue() {
        return clue(grid.length(), grid.length());
    }

    /** How many codes give the guess each clue. */
    int[] split(long guess) {
        long tally = grid.tally(guess);
        var sizes = new int[winningClue() + 1];
        for (int i = 0; i < codes.length; i++) {
            sizes[clue(i, guess, tally)]++;
        }
        return sizes;
    }

    /** How many different clues the guess can get. */
    int countParts(long guess) {
        return (int) Arrays.stream(split(guess)).filter(size -> size > 0).count();
    }

    /** Every peg that some code has. */
    long pegs() {
        return Arrays.stream(codes).reduce(0, (a, b) -> a | b);
    }

    /** How many of the chosen codes have a peg in each cell. */
    int[] countPegs(int[] indexes) {
        var counts = new int[Long.SIZE];
        for (int index : indexes) {
            for (long rest = codes[index]; rest != 0; rest &= rest - 1) {
                counts[Long.numberOfTrailingZeros(rest)]++;
            }
        }
        return counts;
    }

    Codes fitting(Turn turn) {
        long guess = grid.parse(turn.guess());
        long tally = grid.tally(guess);
        int clue = clue(turn.clue());
        return select(IntStream.range(0, codes.length)
                .filter(i -> clue(i, guess, tally) == clue)
                .toArray());
    }

    /** The codes that have none of these pegs and are not in the subset, which is in the same order as this list. */
    Codes without(Codes subset, long pegs) {
        var kept = new int[codes.length];
        int size = 0;
        for (int i = 0, next = 0; i < codes.length; i++) {
            if (next < subset.size() && codes[i] == subset.codes[next]) {
                next++;
            } else if ((codes[i] & pegs) == 0) {
                kept[size++] = i;
            }
        }
        return select(Arrays.copyOf(kept, size));
    }

    Codes select(int[] indexes) {
        var selected = new Codes(grid, new long[indexes.length], new long[indexes.length]);
        for (int i = 0; i < indexes.length; i++) {
            selected.codes[i] = codes[indexes[i]];
            selected.tallies[i] = tallies[indexes[i]];
        }
        return selected;
    }

    Codes followedBy(Codes others) {
        return new Codes(grid, join(codes, others.codes), join(tallies, others.tallies));
    }

    private static long[] join(long[] first, long[] second) {
        long[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }
}
