package parlour.words.catalogue;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import parlour.rules.Difficulty;

/** Ranks words by the guesser's misses. The top third is hard; the familiar words of the bottom 45% are easy. */
final class Grading {

    private static final long SEED = 1;
    private static final int GAMES_PER_WORD = 40;
    private static final double EASY_BELOW = 0.45;
    private static final double HARD_FROM = 2.0 / 3;

    private Grading() {}

    static Map<String, Difficulty> grade(String language, Collection<String> words, Predicate<String> familiar) {
        List<Spelling> spellings = Spelling.of(language, words);
        Guesser guesser = new Guesser(spellings);
        Map<String, Double> misses = spellings.stream()
                .collect(toMap(Spelling::text, word -> guesser.meanMisses(word, GAMES_PER_WORD, SEED)));
        List<String> ranked =
                words.stream().sorted().sorted(comparingDouble(misses::get)).toList();
        Map<String, Difficulty> grades = new HashMap<>();
        for (int rank = 0; rank < ranked.size(); rank++) {
            String word = ranked.get(rank);
            double share = (double) rank / ranked.size();
            if (share >= HARD_FROM) {
                grades.put(word, Difficulty.HARD);
            } else {
                grades.put(word, share < EASY_BELOW && familiar.test(word) ? Difficulty.EASY : Difficulty.MEDIUM);
            }
        }
        return grades;
    }
}
