package parlour.hangman.words;

import java.util.List;

/** A word as bit sets: the letters that it has, and where each stands. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the guessers' inner loops.
record Spelling(String text, int letters, int[] positions) {

    static Spelling of(String text) {
        int letters = 0;
        int[] positions = new int[26];
        for (int i = 0; i < text.length(); i++) {
            int letter = text.charAt(i) - 'a';
            letters |= 1 << letter;
            positions[letter] |= 1 << i;
        }
        return new Spelling(text, letters, positions);
    }

    static int[] wordsWithEachLetter(List<Spelling> spellings) {
        int[] counts = new int[26];
        for (Spelling spelling : spellings) {
            for (int rest = spelling.letters(); rest != 0; rest &= rest - 1) {
                counts[Integer.numberOfTrailingZeros(rest)]++;
            }
        }
        return counts;
    }

    /** Those that a guess of this letter cannot tell from this word. */
    List<Spelling> alikeIn(int letter, List<Spelling> others) {
        return others.stream()
                .filter(other -> other.positions[letter] == positions[letter])
                .toList();
    }
}
