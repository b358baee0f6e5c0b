package parlour.words.catalogue;

import java.util.Collection;
import java.util.List;
import parlour.words.letters.Alphabet;

/** A word as bit sets: the keys of its alphabet that hit it, and the places that each of them shows. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the guessers' inner loops.
record Spelling(String text, int letters, int[] positions) {

    static final int MOST_LETTERS = Integer.SIZE;

    static List<Spelling> of(String language, Collection<String> words) {
        Alphabet alphabet = Alphabet.of(language, false);
        if (alphabet.keys().size() > MOST_LETTERS) {
            throw new IllegalArgumentException("Cannot grade an alphabet of over " + MOST_LETTERS + " letters");
        }
        return words.stream().map(word -> of(word, alphabet)).toList();
    }

    private static Spelling of(String text, Alphabet alphabet) {
        int letters = 0;
        int[] positions = new int[MOST_LETTERS];
        for (int i = 0; i < text.length(); i++) {
            for (String key : alphabet.keysOf(text.substring(i, i + 1))) {
                int letter = alphabet.keys().indexOf(key);
                letters |= 1 << letter;
                positions[letter] |= 1 << i;
            }
        }
        return new Spelling(text, letters, positions);
    }

    static int[] wordsWithEachLetter(List<Spelling> spellings) {
        int[] counts = new int[MOST_LETTERS];
        for (Spelling spelling : spellings) {
            for (int rest = spelling.letters(); rest != 0; rest &= rest - 1) {
                counts[Integer.numberOfTrailingZeros(rest)]++;
            }
        }
        return counts;
    }

    /** A word can be shown before all of its keys are guessed, as either o or e shows œ. */
    boolean isShownBy(int guessed) {
        int shown = 0;
        for (int rest = letters & guessed; rest != 0; rest &= rest - 1) {
            shown |= positions[Integer.numberOfTrailingZeros(rest)];
        }
        return Integer.bitCount(shown) == text.length();
    }

    int missesAmong(int guessed) {
        return Integer.bitCount(guessed & ~letters);
    }

    /** Those that a guess of this letter cannot tell from this word. */
    List<Spelling> alikeIn(int letter, List<Spelling> others) {
        return others.stream()
                .filter(other -> other.positions[letter] == positions[letter])
                .toList();
    }
}
