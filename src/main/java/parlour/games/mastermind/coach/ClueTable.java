package parlour.games.mastermind.coach;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Which part of the candidates each guess puts each candidate in. Sets of candidates are arrays of indexes, and the
 * candidates are also the first guesses, so an index means the same code in both.
 *
 * <p>A candidate's row has a lane of bits for each guess, several lanes to a long, in which the bit of its part is set.
 * So ORing the rows of a set shows the parts that all guesses make of it, which {@link PartCounter} counts.
 */
final class ClueTable {

    /** Lanes are filled this many guesses at a time, so that both what is read and what is written stay in cache. */
    private static final int TILE = 64;

    private final Codes candidates;
    private final Codes guesses;
    private final int laneBits;
    private final long[][] rows;
    private int width;

    ClueTable(Codes candidates, Codes otherGuesses) {
        this.candidates = candidates;
        guesses = candidates.followedBy(otherGuesses);
        var parts = new byte[guesses.size()][];
        var scorer = new BulkScorer(candidates);
        var partOfClue = new byte[candidates.winningClue() + 1];
        for (int guess = 0; guess < parts.length; guess++) {
            parts[guess] = numberParts(scorer, guesses.code(guess), guesses.histogram(guess), partOfClue);
        }
        laneBits = laneBits(width);
        rows = new long[candidates.size()][wordOf(parts.length * laneBits - 1) + 1];
        for (int first = 0; first < parts.length; first += TILE) {
            fillLanes(parts, first, Math.min(parts.length, first + TILE));
        }
    }

    /** The most that a table takes while it is built: a byte for each part's number, and a lane for its bit. */
    static long maxBytes(Codes candidates, long guesses) {
        int length = candidates.packing().length();
        int clues = Math.min(Long.SIZE, (length + 1) * (length + 2) / 2 - 1);
        int laneBytes = laneBits(Math.min(clues, candidates.size())) / Byte.SIZE;
        return guesses * candidates.size() * (1 + laneBytes);
    }

    private static int laneBits(int parts) {
        return Math.max(Byte.SIZE, Integer.highestOneBit(2 * parts - 1));
    }

    /** Numbers a guess's parts as they are met, since a guess gets far fewer clues than a board has. */
    private byte[] numberParts(BulkScorer scorer, long guess, long histogram, byte[] partOfClue) {
        Arrays.fill(partOfClue, (byte) -1);
        var parts = new byte[candidates.size()];
        int count = 0;
        long clues = 0;
        for (int i = 0; i < parts.length; i++) {
            clues = i % Long.BYTES == 0 ? scorer.clues(i, guess, histogram) : clues >>> Byte.SIZE;
            int clue = (int) clues & 0xff;
            if (partOfClue[clue] < 0) {
                partOfClue[clue] = (byte) count++;
            }
            parts[i] = partOfClue[clue];
        }
        width = Math.max(width, count);
        return parts;
    }

    private void fillLanes(byte[][] parts, int fromGuess, int toGuess) {
        for (int code = 0; code < rows.length; code++) {
            long[] row = rows[code];
            for (int guess = fromGuess; guess < toGuess; guess++) {
                int bit = guess * laneBits + parts[guess][code];
                row[wordOf(bit)] |= 1L << bit;
            }
        }
    }

    /** Java shifts a long modulo 64, so a bit's place in the row also serves as its place in its word. */
    private int part(long[] row, int guess) {
        int bit = guess * laneBits;
        return Long.numberOfTrailingZeros(row[wordOf(bit)] >>> bit);
    }

    private static int wordOf(int bit) {
        return bit >>> 6;
    }

    Codes guesses() {
        return guesses;
    }

    int candidateCount() {
        return candidates.size();
    }

    /** The most parts that any guess makes. */
    int width() {
        return width;
    }

    int laneBits() {
        return laneBits;
    }

    long[] row(int code) {
        return rows[code];
    }

    /** Where the guess is, once the colours that no candidate has are all made the one that the table keeps. */
    int indexOf(long guess) {
        long listed = guesses.packing().withoutSpareColors(guess, candidates.pegs());
        return IntStream.range(0, guesses.size())
                .filter(index -> guesses.code(index) == listed)
                .findFirst()
                .orElseThrow();
    }

    /** Whether at most this many codes of the set fall in the part of an earlier one. */
    boolean tellsApart(int[] set, int guess, int clashes) {
        long seen = 0;
        int met = 0;
        for (int code : set) {
            long part = 1L << part(rows[code], guess);
            if ((seen & part) != 0 && ++met > clashes) {
                return false;
            }
            seen |= part;
        }
        return true;
    }

    /** For each of the guesses, the sizes of its parts. It goes row by row, which is how the table lies in memory. */
    void measure(int[] set, int[] someGuesses, int[][] sizes) {
        for (int i = 0; i < someGuesses.length; i++) {
            Arrays.fill(sizes[i], 0);
        }
        for (int code : set) {
            long[] row = rows[code];
            for (int i = 0; i < someGuesses.length; i++) {
                sizes[i][part(row, someGuesses[i])]++;
            }
        }
    }

    /** The parts that the guess makes, some of them empty. */
    int[][] split(int[] set, int guess) {
        var sizes = new int[width];
        for (int code : set) {
            sizes[part(rows[code], guess)]++;
        }
        var split = new int[width][];
        for (int part = 0; part < width; part++) {
            split[part] = new int[sizes[part]];
        }
        for (int i = set.length - 1; i >= 0; i--) {
            int part = part(rows[set[i]], guess);
            split[part][--sizes[part]] = set[i];
        }
        return split;
    }
}
