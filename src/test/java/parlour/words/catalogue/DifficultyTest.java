package parlour.words.catalogue;

import static java.util.Comparator.reverseOrder;
import static java.util.stream.Collectors.averagingInt;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.rules.Difficulty.EASY;
import static parlour.rules.Difficulty.HARD;
import static parlour.rules.Difficulty.MEDIUM;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.rules.Difficulty;

class DifficultyTest {

    private static final List<String> TEXTS = texts(Catalogue.load("en").words(null, null));

    @ParameterizedTest
    @MethodSource("parlour.words.catalogue.Catalogue#languages")
    void separatesForAPlayerWhoKnowsEveryWord(String language) {
        assertSeparated(language, MeasureDifficulty::missesKnowing, 0.4);
    }

    @ParameterizedTest
    @MethodSource("parlour.words.catalogue.Catalogue#languages")
    void separatesForAPlayerWhoIgnoresTheBoard(String language) {
        assertSeparated(language, MeasureDifficulty::missesInFixedOrder, 0.7);
    }

    @Test
    void bothPlayersCountTheirWrongLetters() {
        List<Spelling> words = Spelling.of("en", List.of("bake", "cake", "tote"));

        assertThat(MeasureDifficulty.missesInFixedOrder(words)).isEqualTo(Map.of("bake", 0, "cake", 1, "tote", 4));
        assertThat(MeasureDifficulty.missesKnowing(words)).isEqualTo(Map.of("bake", 0, "cake", 1, "tote", 1));
    }

    @ParameterizedTest
    @CsvSource({
        "fr, été, et, true",
        "fr, cœur, cour, true",
        "fr, cœur, ceur, true",
        "fr, cœur, cur, false",
        "es, niño, nio, false",
        "es, niño, niño, true",
        "de, Straße, strae, false",
        "de, Bär, bar, true"
    })
    void wordsAreGradedWithTheLettersOfTheGame(String language, String word, String guesses, boolean shown) {
        List<Spelling> both = Spelling.of(language, List.of(word, guesses));

        assertThat(both.get(0).isShownBy(both.get(1).letters())).isEqualTo(shown);
    }

    @Test
    void gradingDoesNotDependOnTheOrderOfTheWords() {
        List<String> some = TEXTS.subList(0, 200);
        List<String> backwards = some.stream().sorted(reverseOrder()).toList();

        assertThat(Grading.grade("en", backwards, word -> true)).isEqualTo(Grading.grade("en", some, word -> true));
    }

    @Test
    void anUnfamiliarWordIsNeverEasy() {
        assertThat(Grading.grade("en", TEXTS.subList(0, 200), word -> false).values())
                .containsOnly(MEDIUM, HARD);
    }

    private static List<String> texts(List<Word> words) {
        return words.stream().map(Word::text).toList();
    }

    private static void assertSeparated(
            String language, Function<List<Spelling>, Map<String, Integer>> player, double gap) {
        List<Word> words = Catalogue.load(language).words(null, null);
        Map<String, Integer> misses = player.apply(Spelling.of(language, texts(words)));
        Map<Difficulty, Double> mean =
                words.stream().collect(groupingBy(Word::difficulty, averagingInt(word -> misses.get(word.text()))));

        assertThat(mean.get(MEDIUM)).isGreaterThan(mean.get(EASY) + gap);
        assertThat(mean.get(HARD)).isGreaterThan(mean.get(MEDIUM) + gap);
    }
}
