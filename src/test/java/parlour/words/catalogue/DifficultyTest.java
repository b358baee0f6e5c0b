package parlour.words.catalogue;

import static java.util.Comparator.reverseOrder;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.rules.Difficulty.EASY;
import static parlour.rules.Difficulty.HARD;
import static parlour.rules.Difficulty.MEDIUM;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.rules.Difficulty;
import parlour.words.catalogue.MeasureDifficulty.Result;

class DifficultyTest {

    private static final List<String> TEXTS = texts(Catalogue.load("en").words(null, null));

    private static final String EACH = "parlour.words.catalogue.Catalogue#languages";

    @ParameterizedTest
    @MethodSource(EACH)
    void separatesForAChildWhoKnowsTheEasyWords(String language) {
        assertSeparated(MeasureDifficulty.play(language, MeasureDifficulty::isEasy), 0.4);
    }

    @ParameterizedTest
    @MethodSource(EACH)
    void separatesForAChildWhoKnowsOnlyHalfOfThem(String language) {
        assertSeparated(
                MeasureDifficulty.play(
                        language,
                        word -> MeasureDifficulty.isEasy(word) && word.text().hashCode() % 2 == 0),
                0.4);
    }

    /** Less than for a child, as only the tricky words of hard cost this player more, and not the rare ones. */
    @ParameterizedTest
    @MethodSource(EACH)
    void separatesForAPlayerWhoKnowsEveryWord(String language) {
        assertSeparated(MeasureDifficulty.play(language, _ -> true), 0.3);
    }

    /** Short words cost such a player more misses, and only the lives make up for that. */
    @ParameterizedTest
    @MethodSource(EACH)
    void aPlayerWhoKnowsNoWordWinsLessAtEachLevel(String language) {
        assertThat(MeasureDifficulty.play(language, _ -> false).values())
                .extracting(Result::won)
                .isSortedAccordingTo(reverseOrder())
                .doesNotHaveDuplicates();
    }

    @Test
    void aPlayerCountsItsWrongLetters() {
        List<Spelling> words = Spelling.of("en", List.of("bake", "cake", "tote"));
        int[] letters = Spelling.wordsWithEachLetter(words);

        assertThat(words).map(new Player(List.of(), letters)::misses).containsExactly(0, 1, 4);
        assertThat(words).map(new Player(words, letters)::misses).containsExactly(0, 1, 1);
        assertThat(words).map(new Player(words.subList(2, 3), letters)::misses).containsExactly(1, 2, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "en, EASY, house frog milk ball moon book fish",
        "es, EASY, casa gato agua luna mamá pato mesa",
        "fr, EASY, chien chat lait lune pain vélo maison",
        "de, EASY, Hund Haus Maus Ball Mond Buch Katze",
        "en, MEDIUM, love blue jump look good",
        "es, MEDIUM, azul rojo vida amor jugar",
        "fr, MEDIUM, bleu jour beau jouer",
        "de, MEDIUM, Zeit Glück Jahr Welt",
        "en, HARD, lynx fuzz metronome",
        "es, HARD, negligencia",
        "de, HARD, Kapitulation"
    })
    void aLevelHolds(String language, Difficulty level, String words) {
        assertThat(texts(Catalogue.load(language).words(level, null))).contains(words.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({"en, legislation", "es, negligencia", "fr, procédure", "de, Kapitulation"})
    void aLongAbstractWordIsNotEasy(String language, String word) {
        assertThat(Catalogue.load(language).find(word).orElseThrow().difficulty())
                .isNotEqualTo(EASY);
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
    void gradingDoesNotDependOnTheOrderOfTheWords() throws IOException {
        Lists lists = Lists.read("en");
        List<String> some = TEXTS.subList(0, 200);

        assertThat(Grading.grade("en", some.reversed(), lists, String::length))
                .isEqualTo(Grading.grade("en", some, lists, String::length));
    }

    @ParameterizedTest
    @CsvSource({"-1, MEDIUM", "1, HARD"})
    void theCommonestWordIsNeverHardAndTheRarestAlways(double rarity, Difficulty level) throws IOException {
        Lists lists = Lists.read("en");
        List<String> some = TEXTS.stream()
                .filter(word -> lists.categoryOf(word) == null)
                .limit(20)
                .toList();

        assertThat(some)
                .allSatisfy(chosen -> assertThat(
                                Grading.grade("en", some, lists, word -> word.equals(chosen) ? rarity : 0))
                        .containsEntry(chosen, level));
    }

    private static List<String> texts(List<Word> words) {
        return words.stream().map(Word::text).toList();
    }

    private static void assertSeparated(Map<Difficulty, Result> results, double gap) {
        assertThat(results.get(MEDIUM).meanMisses())
                .isGreaterThan(results.get(EASY).meanMisses() + gap);
        assertThat(results.get(HARD).meanMisses())
                .isGreaterThan(results.get(MEDIUM).meanMisses() + gap);
        assertThat(results.values()).extracting(Result::won).isSortedAccordingTo(reverseOrder());
    }
}
