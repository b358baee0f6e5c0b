package parlour.games.hangman.coach;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** For a secret that is not in the catalogue: an estimate of each unused letter's chance to be in it. */
final class LetterOdds {

    /** A phrase's word may be none of the catalogue words that fit it, so the spelling model gets a vote too. */
    private static final double SPELLING_WEIGHT = 1;

    private final LetterTable letters;
    private final double[] chances;
    private final long used;

    LetterOdds(Position position, LetterTable letters, Lexicon lexicon, Trigrams trigrams) {
        this.letters = letters;
        chances = new double[letters.count()];
        used = position.usedLetters(letters);
        for (String part : position.pattern().split(" ", -1)) {
            if (used != letters.all() && part.indexOf(Position.HIDDEN) >= 0) {
                List<Candidate> fitting = lexicon.candidates(position.narrowedTo(part));
                add(fitting.stream().mapToLong(Candidate::letters).toArray(), trigrams.chances(part, used));
            }
        }
    }

    private void add(long[] fitting, double[] bySpelling) {
        double[] votes = Arrays.stream(bySpelling)
                .map(chance -> chance * SPELLING_WEIGHT)
                .toArray();
        for (long inWord : fitting) {
            for (long rest = inWord & ~used; rest != 0; rest = LetterSets.withoutFirst(rest)) {
                votes[LetterSets.first(rest)]++;
            }
        }
        Arrays.setAll(chances, letter -> either(chances[letter], votes[letter] / (fitting.length + SPELLING_WEIGHT)));
    }

    static double either(double chance, double independentChance) {
        return chance + independentChance - chance * independentChance;
    }

    double of(String letter) {
        return chances[letters.number(letter)];
    }

    /** Empty once all letters are used. */
    Optional<String> likeliest() {
        return IntStream.range(0, letters.count())
                .filter(letter -> !LetterSets.contains(used, letter))
                .mapToObj(letters::text)
                .reduce((best, next) -> of(next) > of(best) ? next : best);
    }
}
