package parlour.games.mastermind.coach;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Clue;
import parlour.games.mastermind.engine.Turn;

/** An immutable list of codes, laid out so that a clue costs two bit counts. */
final class Codes {

    private static final int CLUE_BASE = Board.MAX_LENGTH + 1;

    private final CodePacking packing;
    private final long[] codes;
    private final long[] histograms;

    private Codes(CodePacking packing, long[] codes, long[] histograms) {
        this.packing = packing;
        this.codes = codes;
        this.histograms = histograms;
    }

    static Codes of(CodePacking packing, long... codes) {
        var histograms = new long[codes.length];
        Arrays.setAll(histograms, i -> packing.histogram(codes[i]));
        return new Codes(packing, codes, histograms);
    }

    /** Every code of the board, lowest digits first. */
    static Codes all(Board board) {
        var packing = new CodePacking(board);
        long[] codes = {0};
        for (int position = 0; position < board.length(); position++) {
            codes = extend(packing, codes, position);
        }
        return of(packing, codes);
    }

    private static long[] extend(CodePacking packing, long[] prefixes, int position) {
        var longer = new long[prefixes.length * packing.colors()];
        int size = 0;
        for (long prefix : prefixes) {
            for (int color = 0; color < packing.colors(); color++) {
                if (packing.board().repeats() || (prefix & packing.pegsOf(color)) == 0) {
                    longer[size++] = prefix | packing.peg(position, color);
                }
            }
        }
        return Arrays.copyOf(longer, size);
    }

    CodePacking packing() {
        return packing;
    }

    int size() {
        return codes.length;
    }

    long code(int index) {
        return codes[index];
    }

    long histogram(int index) {
        return histograms[index];
    }

    private int clue(int index, long guess, long guessHistogram) {
        return clue(Long.bitCount(codes[index] & guess), Long.bitCount(histograms[index] & guessHistogram));
    }

    static int clue(Clue clue) {
        return clue(clue.exact(), clue.exact() + clue.misplaced());
    }

    static int clue(int exact, int shared) {
        return exact * CLUE_BASE + shared;
    }

    int winningClue() {
        return clue(packing.length(), packing.length());
    }

    /** How many codes give the guess each clue. */
    int[] split(long guess) {
        long histogram = packing.histogram(guess);
        var sizes = new int[winningClue() + 1];
        for (int i = 0; i < codes.length; i++) {
            sizes[clue(i, guess, histogram)]++;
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
        return select(IntStream.range(0, codes.length).filter(fits(turn)).toArray());
    }

    /** The numbers, from 1, of the turns that are the only one to rule out some code. */
    List<Integer> soleObstacles(List<Turn> turns) {
        var obstacles = new int[codes.length];
        var lastObstacle = new int[codes.length];
        for (int number = 1; number <= turns.size(); number++) {
            IntPredicate fits = fits(turns.get(number - 1));
            for (int i = 0; i < codes.length; i++) {
                if (obstacles[i] < 2 && !fits.test(i)) {
                    obstacles[i]++;
                    lastObstacle[i] = number;
                }
            }
        }
        return IntStream.range(0, codes.length)
                .filter(i -> obstacles[i] == 1)
                .mapToObj(i -> lastObstacle[i])
                .distinct()
                .sorted()
                .toList();
    }

    private IntPredicate fits(Turn turn) {
        long guess = packing.parse(turn.guess());
        long histogram = packing.histogram(guess);
        int clue = clue(turn.clue());
        return index -> clue(index, guess, histogram) == clue;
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
        var selected = new Codes(packing, new long[indexes.length], new long[indexes.length]);
        for (int i = 0; i < indexes.length; i++) {
            selected.codes[i] = codes[indexes[i]];
            selected.histograms[i] = histograms[indexes[i]];
        }
        return selected;
    }

    Codes followedBy(Codes others) {
        return new Codes(packing, join(codes, others.codes), join(histograms, others.histograms));
    }

    private static long[] join(long[] first, long[] second) {
        long[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }
}
