package parlour.games.mastermind.coach;

/**
 * Scores a guess against eight codes at a time. A clue's number is a sum over the guess's pegs and over the bits of its
 * histogram, so each of those has a long that holds, byte by byte, what it adds to the clues of eight codes.
 */
final class BulkScorer {

    private final long[][] byPeg;
    private final long[][] byHistogramBit;

    BulkScorer(Codes codes) {
        int groups = (codes.size() + Long.BYTES - 1) / Long.BYTES;
        byPeg = new long[groups][Long.SIZE];
        byHistogramBit = new long[groups][Long.SIZE];
        for (int i = 0; i < codes.size(); i++) {
            int shift = i % Long.BYTES * Byte.SIZE;
            mark(byPeg[i / Long.BYTES], codes.code(i), (long) Codes.clue(1, 0) << shift);
            mark(byHistogramBit[i / Long.BYTES], codes.histogram(i), (long) Codes.clue(0, 1) << shift);
        }
    }

    private static void mark(long[] byBit, long bits, long value) {
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            byBit[Long.numberOfTrailingZeros(rest)] += value;
        }
    }

    /** The clues of the eight codes that start at {@code first}, a multiple of eight, from the lowest byte up. */
    long clues(int first, long guess, long histogram) {
        long[] pegs = byPeg[first / Long.BYTES];
        long[] histogramBits = byHistogramBit[first / Long.BYTES];
        long clues = 0;
        for (long a = guess, b = histogram; a != 0; a &= a - 1, b &= b - 1) {
            clues += pegs[Long.numberOfTrailingZeros(a)] + histogramBits[Long.numberOfTrailingZeros(b)];
        }
        return clues;
    }
}
