package parlour.words.catalogue;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import parlour.games.hangman.engine.Hangman;
import parlour.rules.Difficulty;

/**
 * Plays each whole catalogue as the service deals it, with players of different vocabularies, and prints how each
 * difficulty goes. It takes the arguments of {@link GenerateCatalogue}.
 */
public final class MeasureDifficulty {

    private static final int SMALL_VOCABULARY = 1_500;

    private MeasureDifficulty() {}

    /** @param won the share of games won with the difficulty's lives */
    record Result(double meanMisses, double won) {}

    public static void main(String[] args) throws IOException {
        Sources sources = Sources.of(args);
        for (String language : GenerateCatalogue.LANGUAGES) {
            Vocabulary vocabulary = GenerateCatalogue.vocabulary(language, sources, Lists.read(language));
            Set<Word> commonest = Catalogue.load(language).words(null, null).stream()
                    .sorted(comparingDouble(word -> vocabulary.rarity(word.text())))
                    .limit(SMALL_VOCABULARY)
                    .collect(toSet());
            print("Easy words", language, MeasureDifficulty::isEasy);
            print("Easy and commonest words", language, word -> isEasy(word) || commonest.contains(word));
            print("Commonest words", language, commonest::contains);
            print("Every word", language, _ -> true);
            print("No word", language, _ -> false);
        }
        Set<String> daleChall = sources.daleChall();
        print("Dale-Chall list", "en", word -> daleChall.contains(word.text()));
    }

    static boolean isEasy(Word word) {
        return word.difficulty() == Difficulty.EASY;
    }

    /** Plays every word once. The player is told the category of an easy word, and never the difficulty. */
    static Map<Difficulty, Result> play(String language, Predicate<Word> knows) {
        Catalogue catalogue = Catalogue.load(language);
        List<Spelling> all = Spelling.of(
                language, catalogue.words(null, null).stream().map(Word::text).toList());
        Map<String, Spelling> spellings = all.stream().collect(toMap(Spelling::text, word -> word));
        int[] commonLetters = Spelling.wordsWithEachLetter(all);
        Map<Optional<String>, Player> byShownCategory = new HashMap<>();
        Map<Difficulty, Result> results = new EnumMap<>(Difficulty.class);
        for (Difficulty difficulty : Difficulty.values()) {
            int[] misses = catalogue.words(difficulty, null).stream()
                    .mapToInt(secret -> byShownCategory
                            .computeIfAbsent(
                                    Optional.ofNullable(isEasy(secret) ? secret.category() : null),
                                    shown -> new Player(
                                            catalogue.words(null, shown.orElse(null)).stream()
                                                    .filter(knows)
                                                    .map(word -> spellings.get(word.text()))
                                                    .toList(),
                                            commonLetters))
                            .misses(spellings.get(secret.text())))
                    .toArray();
            long wins = Arrays.stream(misses)
                    .filter(count -> count < Hangman.livesFor(difficulty))
                    .count();
            results.put(
                    difficulty,
                    new Result(Arrays.stream(misses).average().orElseThrow(), (double) wins / misses.length));
        }
        return results;
    }

    private static void print(String player, String language, Predicate<Word> knows) {
        String cells = play(language, knows).values().stream()
                .map(result -> String.format(Locale.ROOT, "%.2f, %.1f%%", result.meanMisses(), 100 * result.won()))
                .collect(joining(" | "));
        System.out.printf("| %s | `%s` | %s |%n", player, language, cells);
    }
}
