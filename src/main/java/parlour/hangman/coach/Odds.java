package parlour.hangman.coach;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** For a secret that is not in the catalogue: an estimate of each unused letter's chance to be in it. */
final class Odds {

    /** A phrase's word may be none of the catalogue words that fit it, so the spelling model gets a vote too. */
    private static final double SPELLING_WEIGHT = 1;

    private final double[] chances = new double[Letters.COUNT];
    private final int used;

    Odds(Position position, Lexicon lexicon, Trigrams trigrams) {
        used = position.usedLetters();
        for (String part : position.pattern().split(" ", -1)) {
            if (used != Letters.ALL && part.indexOf(Position.HIDDEN) >= 0) {
                List<String> fitting = lexicon.candidates(position.narrowedTo(part));
                add(fitting.stream().mapToInt(Letters::in).toArray(), trigrams.chances(part, used));
            }
        }
    }

    private void add(int[] fitting, double[] bySpelling) {
        double[] votes = Arrays.stream(bySpelling)
                .map(chance -> chance * SPELLING_WEIGHT)
                .toArray();
        for (int letters : fitting) {
            for (int rest = letters & ~used; rest != 0; rest = Letters.withoutFirst(rest)) {
                votes[Letters.first(rest)]++;
            }
        }
        Arrays.setAll(chances, letter -> either(chances[letter], votes[letter] / (fitting.length + SPELLING_WEIGHT)));
    }

    static double either(double chance, double independentChance) {
        return chance + independentChance - chance * independentChance;
    }

    double of(String letter) {
        return chances[Letters.number(letter.charAt(0))];
    }

    /** Empty once all of a to z are used. */
    Optional<String> likeliest() {
        return IntStream.range(0, Letters.COUNT)
                .filter(letter -> !Letters.contains(used, letter))
                .mapToObj(Letters::text)
                .reduce((best, next) -> of(next) > of(best) ? next : best);
    }
}
