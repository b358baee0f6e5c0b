package parlour.games.hangman.coach;

/** Sets of {@link LetterTable} as the bits of a long. */
final class LetterSets {

    private LetterSets() {}

    static long of(int letter) {
        return 1L << letter;
    }

    static boolean contains(long set, int letter) {
        return (set & of(letter)) != 0;
    }

    static int first(long set) {
        return Long.numberOfTrailingZeros(set);
    }

    static long withoutFirst(long set) {
        return set & (set - 1);
    }
}
