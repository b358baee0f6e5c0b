package parlour.mastermind.coach;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Which part of the candidates each guess puts each candidate in. Sets of candidates are arrays of indexes, and the
 * candidates are also the first guesses, so an index means the same code in both.
 */
final class ClueTable {

    private final Codes guesses;
    private final byte[][] parts;
    private final Codes candidates;
    private int width;

    ClueTable(Codes candidates, Codes otherGuesses) {
        this.candidates = candidates;
        guesses = candidates.followedBy(otherGuesses);
        parts = new byte[guesses.size()][];
        var scorer = new BulkScorer(candidates);
        var partOfClue = new byte[candidates.winningClue() + 1];
        for (int guess = 0; guess < parts.length; guess++) {
            parts[guess] = numberParts(scorer, guesses.code(guess), guesses.tally(guess), partOfClue);
        }
    }

    /** Numbers a guess's parts as they are met, since a guess gets far fewer clues than a board has. */
    private byte[] numberParts(BulkScorer scorer, long guess, long tally, byte[] partOfClue) {
        Arrays.fill(partOfClue, (byte) -1);
        var row = new byte[candidates.size()];
        int count = 0;
        long clues = 0;
        for (int i = 0; i < row.length; i++) {
            clues = i % Long.BYTES == 0 ? scorer.clues(i, guess, tally) : clues >>> Byte.SIZE;
            int clue = (int) clues & 0xff;
            if (partOfClue[clue] < 0) {
                partOfClue[clue] = (byte) count++;
            }
            row[i] = partOfClue[clue];
        }
        width = Math.max(width, count);
        return row;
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

    byte[] row(int guess) {
        return parts[guess];
    }

    /** Where the guess is, once the colours that no candidate has are all made the one that the table keeps. */
    int indexOf(long guess) {
        long listed = guesses.grid().withoutSpareColors(guess, candidates.pegs());
        return IntStream.range(0, parts.length)
                .filter(index -> guesses.code(index) == listed)
                .findFirst()
                .orElseThrow();
    }

    int countParts(int[] set, int guess) {
        byte[] row = parts[guess];
        long seen = 0;
        for (int code : set) {
            seen |= 1L << row[code];
        }
        return Long.bitCount(seen);
    }

    /** Fills in the size of each part that the guess makes. */
    void measure(int[] set, int guess, int[] sizes) {
        byte[] row = parts[guess];
        Arrays.fill(sizes, 0);
        for (int code : set) {
            sizes[row[code]]++;
        }
    }

    /** The parts that the guess makes, some of them empty. */
    int[][] split(int[] set, int guess) {
        byte[] row = parts[guess];
        var sizes = new int[width];
        measure(set, guess, sizes);
        var split = new int[width][];
        for (int part = 0; part < width; part++) {
            split[part] = new int[sizes[part]];
        }
        for (int i = set.length - 1; i >= 0; i--) {
            int part = row[set[i]];
            split[part][--sizes[part]] = set[i];
        }
        return split;
    }
}
