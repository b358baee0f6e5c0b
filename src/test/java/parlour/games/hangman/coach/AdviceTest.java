package parlour.games.hangman.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.games.hangman.coach.Coaches.CATALOGUE;
import static parlour.games.hangman.coach.Coaches.position;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.rules.Advice;
import parlour.rules.Difficulty;
import parlour.words.catalogue.Word;

class AdviceTest {

    private static final String ALPHABET = "a b c d e f g h i j k l m n o p q r s t u v w x y z";

    private final HangmanCoach coach = Coaches.english();

    @ParameterizedTest(name = "{0} after [{1}] leaves {2}")
    @CsvSource(textBlock = """
            ____,   '',       5
            ____,   e,        2
            _e__,   e,        2
            _ee_,   e,        1
            _e__,   e b,      1
            _e__,   e best,   1
            _e__,   e ж zest, 2
            _?__,   é,        0
            __ _,   '',       0
            ______, '',       0
            """)
    void candidatesFitThePatternAndEverythingTried(String pattern, String tried, int candidates) {
        var small = Coaches.knowing("best test seen fast list sheep");

        assertThat(small.advise(position(pattern, tried, 6)))
                .map(Advice::candidates)
                .contains(candidates);
    }

    @ParameterizedTest
    @EnumSource
    void candidatesComeFromThePartOfTheCatalogueThatThePlayerKnows(Difficulty difficulty) {
        String category = CATALOGUE.categories().get(0);
        List<Word> source = CATALOGUE.words(difficulty, category);
        int length = source.get(0).text().length();

        Advice advice = coach.advise(
                        new Position(new WordSource(true, difficulty, category), "_".repeat(length), Set.of(), 6))
                .orElseThrow();

        assertThat(source).filteredOn(word -> word.text().length() == length).hasSize(advice.candidates());
    }

    @Test
    void theLastCandidateIsSpelledOutWithoutAMiss() {
        var small = Coaches.knowing("best test");

        assertThat(small.advise(position("_e__", "e b", 1))).contains(new Advice("s", 1, true));
    }

    @Test
    void anOpeningTooLargeToProveSaysSoAndGetsTheSameAdviceWhateverWasAskedBefore() {
        Position opening = position("_____", "", 6);
        Advice first = Coaches.english().advise(opening).orElseThrow();

        List<Position> others = List.of(position("_____", "e", 5), opening, position("_____", "", 2), opening);
        others.parallelStream().forEach(coach::advise);

        assertThat(first.optimal()).isFalse();
        assertThat(coach.advise(opening)).contains(first);
    }

    @Test
    void followingTheAdviceLosesFewerWordsThanGuessingTheCommonestLetter() {
        List<String> words = CATALOGUE.words(null, null).stream()
                .map(Word::text)
                .filter(word -> word.length() == 5)
                .toList();
        Position opening = position("_____", "", 6);

        long coached = Table.cost(
                words, opening, seen -> coach.advise(seen).orElseThrow().suggestion());

        assertThat(Cost.losses(coached)).isLessThan(Cost.losses(Table.cost(words, opening, new Baseline(CATALOGUE))));
    }

    @ParameterizedTest(name = "{0} suggests {2}")
    @CsvSource(textBlock = """
            q_izzed,         q i z e d,           u
            googli_g,        g o l i,             n
            the ele_hant,    t h e l a n,         p
            happy _irthday,  h a p y i r t d,     b
            """)
    void aSecretOutsideTheCatalogueGetsTheLetterThatFitsItsGaps(String pattern, String tried, String letter) {
        assertThat(coach.advise(position(pattern, tried, 3))).contains(new Advice(letter, 0, false));
    }

    @Test
    void anySecretOutsideTheCatalogueGetsEachLetterOnceAndThenNothing() {
        var table = new Table("ж ".repeat(49) + "ox");

        List<Step> steps = table.play(
                table.opening(null, 24),
                seen -> coach.advise(seen).orElseThrow().suggestion());

        assertThat(steps).extracting(Step::guess).doesNotHaveDuplicates().allMatch(Coaches.LETTERS::isLetter);
        assertThat(coach.advise(position("_ox", ALPHABET, 2))).isEmpty();
    }
}
