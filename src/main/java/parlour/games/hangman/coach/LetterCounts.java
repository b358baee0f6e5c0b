package parlour.games.hangman.coach;

import java.util.Arrays;

/** How many words of a group have each unused letter, and what follows from that alone. */
final class LetterCounts {

    private static final int LETTER_BITS = 6;

    private final int words;
    private final int[] counts;

    /** For each letter, the letters that every word with it has too. */
    private final long[] companions;

    /** The letters that occur, commonest first, and in alphabetical order among equals. */
    private final int[] ranking;

    LetterCounts(Candidates candidates, int[] group, long used) {
        words = group.length;
        counts = new int[candidates.alphabet().count()];
        companions = new long[counts.length];
        Arrays.fill(companions, -1);
        long present = 0;
        for (int word : group) {
            long letters = candidates.lettersOf(word) & ~used;
            present |= letters;
            for (long rest = letters; rest != 0; rest = LetterSets.withoutFirst(rest)) {
                counts[LetterSets.first(rest)]++;
                companions[LetterSets.first(rest)] &= letters;
            }
        }
        ranking = rank(present);
    }

    private int[] rank(long present) {
        int[] ranked = new int[Long.bitCount(present)];
        int next = 0;
        for (long rest = present; rest != 0; rest = LetterSets.withoutFirst(rest)) {
            ranked[next++] = ((words - counts[LetterSets.first(rest)]) << LETTER_BITS) | LetterSets.first(rest);
        }
        Arrays.sort(ranked);
        for (int i = 0; i < ranked.length; i++) {
            ranked[i] &= (1 << LETTER_BITS) - 1;
        }
        return ranked;
    }

    /**
     * The letters worth a search, commonest first. If every word with {@code q} has {@code u}, then {@code q} is left
     * out: {@code u} misses only where {@code q} would, and where it hits {@code q} can still follow.
     */
    int[] contenders() {
        int[] contenders = new int[ranking.length];
        int count = 0;
        long kept = 0;
        for (int letter : ranking) {
            if ((companions[letter] & kept) == 0) {
                contenders[count++] = letter;
                kept |= LetterSets.of(letter);
            }
        }
        return Arrays.copyOf(contenders, count);
    }

    /**
     * No strategy that starts with this letter costs less. It counts only the words that miss every guess, as if the
     * commonest letters came next and no word had two of them.
     */
    long floor(int letter, int lives) {
        int left = words - counts[letter];
        int misses = left;
        for (int rank = 0, missed = 1; missed < lives && left > 0; rank++) {
            if (ranking[rank] != letter) {
                left = Math.max(0, left - counts[ranking[rank]]);
                misses += left;
                missed++;
            }
        }
        return Cost.of(left, misses);
    }
}
