package parlour.words.catalogue;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A seeded stand-in for a casual player. On some turns it thinks of the words that fit the board, and on the rest it
 * only knows which letters are common. Either way it leans towards the likelier letters without always taking the best.
 */
final class Guesser {

    private static final double THINKS = 0.5;

    private final Map<Integer, List<Spelling>> byLength;
    private final int[] commonLetters;

    Guesser(List<Spelling> spellings) {
        byLength = spellings.stream()
                .collect(groupingBy(spelling -> spelling.text().length()));
        commonLetters = Spelling.wordsWithEachLetter(spellings);
    }

    /** Wrong letters on the way to the whole word, with no limit on lives. */
    double meanMisses(Spelling word, int games, long seed) {
        Random random = new Random(seed * 31 + word.text().hashCode());
        int misses = 0;
        for (int game = 0; game < games; game++) {
            misses += play(word, random);
        }
        return (double) misses / games;
    }

    private int play(Spelling secret, Random random) {
        List<Spelling> fitting = byLength.get(secret.text().length());
        int guessed = 0;
        while (!secret.isShownBy(guessed)) {
            int[] counts = random.nextDouble() < THINKS ? Spelling.wordsWithEachLetter(fitting) : commonLetters;
            int letter = draw(counts, guessed, random);
            guessed |= 1 << letter;
            fitting = secret.alikeIn(letter, fitting);
        }
        return secret.missesAmong(guessed);
    }

    /** An unguessed letter, with odds in proportion to the cube of its count. */
    private static int draw(int[] counts, int guessed, Random random) {
        double[] upTo = new double[counts.length];
        double total = 0;
        for (int letter = 0; letter < counts.length; letter++) {
            double count = (guessed >> letter & 1) == 0 ? counts[letter] : 0;
            total += count * count * count;
            upTo[letter] = total;
        }
        double point = random.nextDouble() * total;
        int letter = 0;
        while (upTo[letter] <= point) {
            letter++;
        }
        return letter;
    }
}
