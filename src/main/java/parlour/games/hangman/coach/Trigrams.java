package parlour.games.hangman.coach;

import java.util.Arrays;
import java.util.List;
import parlour.words.catalogue.Word;

/** How often three symbols follow one another in the catalogue, where a symbol is a letter, a word's edge or a gap. */
final class Trigrams {

    private static final int REACH = 2;

    /** A letter's plain frequency weighs as much as this many sightings in a context. */
    private static final double PRIOR_SIGHTINGS = 5;

    private final int[][][] counts;
    private final int edge;
    private final int any;
    private final double[] frequency;
    private final LetterTable letters;

    Trigrams(List<Word> words, LetterTable letters) {
        this.letters = letters;
        edge = letters.count();
        any = edge + 1;
        counts = new int[any + 1][any + 1][any + 1];
        frequency = new double[letters.count()];
        for (Word word : words) {
            int[] symbols = symbols(letters.word(word.text()));
            for (int i = 0; i + REACH < symbols.length; i++) {
                count(symbols[i], symbols[i + 1], symbols[i + 2]);
            }
        }
        Arrays.setAll(frequency, letter -> (1.0 + counts[any][letter][any]) / counts[any][any][any]);
    }

    /** A gap stands for any symbol, so a trigram counts towards every way of hiding its parts. */
    private void count(int first, int second, int third) {
        for (int left : new int[] {first, any}) {
            for (int middle : new int[] {second, any}) {
                counts[left][middle][third]++;
                counts[left][middle][any]++;
            }
        }
    }

    /** For each letter, the chance that it fills at least one gap in the pattern of a single word. */
    double[] chances(String pattern, long used) {
        int[] symbols = symbols(pattern);
        double[] chances = new double[letters.count()];
        for (int gap = pattern.indexOf(Position.HIDDEN); gap >= 0; gap = pattern.indexOf(Position.HIDDEN, gap + 1)) {
            int at = gap + REACH;
            double[] weights = new double[letters.count()];
            Arrays.setAll(weights, letter -> LetterSets.contains(used, letter) ? 0 : weight(symbols, at, letter));
            double total = Arrays.stream(weights).sum();
            Arrays.setAll(chances, letter -> LetterOdds.either(chances[letter], weights[letter] / total));
        }
        return chances;
    }

    /** Each of the three trigrams over the gap is evidence; they overlap, so it takes their geometric mean. */
    private double weight(int[] symbols, int at, int letter) {
        double evidence = lift(counts[symbols[at - 2]][symbols[at - 1]][letter], letter)
                * lift(counts[symbols[at - 1]][letter][symbols[at + 1]], letter)
                * lift(counts[letter][symbols[at + 1]][symbols[at + 2]], letter);
        return frequency[letter] * StrictMath.cbrt(evidence);
    }

    private double lift(int sightings, int letter) {
        return sightings / frequency[letter] + PRIOR_SIGHTINGS;
    }

    private int[] symbols(String text) {
        int[] symbols = new int[text.length() + 2 * REACH];
        Arrays.fill(symbols, edge);
        for (int i = 0; i < text.length(); i++) {
            long inCell = letters.in(text.charAt(i));
            symbols[i + REACH] = inCell == 0 ? any : LetterSets.first(inCell);
        }
        return symbols;
    }
}
