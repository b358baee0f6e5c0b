package parlour.words.catalogue;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import parlour.rules.Difficulty;

/**
 * Easy words are those that the lists give as a child's. Of the others, the rarest and the trickiest are hard,
 * unless they are everyday words.
 */
final class Grading {

    private static final long SEED = 1;
    private static final int GAMES_PER_WORD = 40;
    private static final double RARE_FROM = 0.85;
    private static final double TRICKY_FROM = 0.55;

    /** The commonest words are said every day, so it is fair to ask for them however often a guesser misses. */
    private static final double EVERYDAY_BELOW = 0.25;

    private Grading() {}

    /** @param rarity higher for a word that is said less often */
    static Map<String, Difficulty> grade(
            String language, Collection<String> words, Lists lists, ToDoubleFunction<String> rarity) {
        Map<String, Double> misses = meanMisses(language, words);
        Map<String, Double> rareInLanguage = percentiles(words, rarity);
        Map<String, Difficulty> grades = new HashMap<>();
        // Each category is ranked apart, so that it can be played at every level.
        for (List<String> category : words.stream()
                .filter(word -> !lists.easy().contains(word))
                .collect(groupingBy(word -> Optional.ofNullable(lists.categoryOf(word))))
                .values()) {
            Map<String, Double> rare = percentiles(category, rarity);
            Map<String, Double> tricky = percentiles(category, misses::get);
            for (String word : category) {
                boolean everyday = rareInLanguage.get(word) < EVERYDAY_BELOW
                        || lists.everyday().contains(word);
                boolean hard = !everyday && (rare.get(word) >= RARE_FROM || tricky.get(word) >= TRICKY_FROM);
                grades.put(word, hard ? Difficulty.HARD : Difficulty.MEDIUM);
            }
        }
        words.stream().filter(lists.easy()::contains).forEach(word -> grades.put(word, Difficulty.EASY));
        return grades;
    }

    private static Map<String, Double> meanMisses(String language, Collection<String> words) {
        List<Spelling> spellings = Spelling.of(language, words);
        Guesser guesser = new Guesser(spellings);
        return spellings.stream()
                .collect(toMap(Spelling::text, word -> guesser.meanMisses(word, GAMES_PER_WORD, SEED)));
    }

    /** For each word, the share of the words that come before it. The spelling breaks a tie. */
    private static Map<String, Double> percentiles(Collection<String> words, ToDoubleFunction<String> measure) {
        List<String> ranked =
                words.stream().sorted().sorted(comparingDouble(measure)).toList();
        return IntStream.range(0, ranked.size())
                .boxed()
                .collect(toMap(ranked::get, rank -> (double) rank / ranked.size()));
    }
}
