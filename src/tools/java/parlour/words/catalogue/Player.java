package parlour.words.catalogue;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;

/**
 * A simulated player, who guesses the letter found in most of the words that it knows and that still fit. When it knows
 * none, it goes through the letters from the language's commonest.
 */
final class Player {

    private final Map<Integer, List<Spelling>> knownByLength;
    private final int[] commonLetters;

    /** @param commonLetters see {@link Spelling#wordsWithEachLetter} */
    Player(List<Spelling> known, int[] commonLetters) {
        knownByLength = known.stream().collect(groupingBy(word -> word.text().length()));
        this.commonLetters = commonLetters;
    }

    /** Wrong letters on the way to the whole word, with no limit on lives. */
    int misses(Spelling secret) {
        List<Spelling> fitting = knownByLength.getOrDefault(secret.text().length(), List.of());
        int guessed = 0;
        while (!secret.isShownBy(guessed)) {
            int[] counts = fitting.isEmpty() ? commonLetters : Spelling.wordsWithEachLetter(fitting);
            int letter = commonestUnguessed(counts, guessed);
            guessed |= 1 << letter;
            fitting = secret.alikeIn(letter, fitting);
        }
        return secret.missesAmong(guessed);
    }

    private static int commonestUnguessed(int[] counts, int guessed) {
        int best = -1;
        for (int letter = 0; letter < counts.length; letter++) {
            if ((guessed >> letter & 1) == 0 && (best < 0 || counts[letter] > counts[best])) {
                best = letter;
            }
        }
        return best;
    }
}
