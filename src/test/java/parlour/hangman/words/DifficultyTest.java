package parlour.hangman.words;

import static java.util.Comparator.reverseOrder;
import static java.util.stream.Collectors.averagingInt;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.rules.Difficulty.EASY;
import static parlour.rules.Difficulty.HARD;
import static parlour.rules.Difficulty.MEDIUM;

import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import parlour.rules.Difficulty;

class DifficultyTest {

    private static final List<Word> ALL = Catalogue.load("en").words(null, null);
    private static final List<String> TEXTS = ALL.stream().map(Word::text).toList();

    @Test
    void separatesForAPlayerWhoKnowsEveryWord() {
        assertSeparated(MeasureDifficulty.missesKnowing(TEXTS)::get, 0.4);
    }

    @Test
    void separatesForAPlayerWhoIgnoresTheBoard() {
        assertSeparated(MeasureDifficulty::missesInEnglishOrder, 0.7);
    }

    @Test
    void bothPlayersCountTheirWrongLetters() {
        assertThat(MeasureDifficulty.missesInEnglishOrder("tote")).isEqualTo(1);
        assertThat(MeasureDifficulty.missesKnowing(List.of("bake", "cake", "lake")))
                .isEqualTo(Map.of("bake", 0, "cake", 1, "lake", 2));
    }

    @Test
    void gradingDoesNotDependOnTheOrderOfTheWords() {
        List<String> some = TEXTS.subList(0, 200);
        List<String> backwards = some.stream().sorted(reverseOrder()).toList();

        assertThat(Grading.grade(backwards, word -> true)).isEqualTo(Grading.grade(some, word -> true));
    }

    @Test
    void anUnfamiliarWordIsNeverEasy() {
        assertThat(Grading.grade(TEXTS.subList(0, 200), word -> false).values()).containsOnly(MEDIUM, HARD);
    }

    private static void assertSeparated(ToIntFunction<String> misses, double gap) {
        Map<Difficulty, Double> mean = ALL.stream()
                .collect(groupingBy(Word::difficulty, averagingInt(word -> misses.applyAsInt(word.text()))));

        assertThat(mean.get(MEDIUM)).isGreaterThan(mean.get(EASY) + gap);
        assertThat(mean.get(HARD)).isGreaterThan(mean.get(MEDIUM) + gap);
    }
}
