package parlour.words.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.rules.Difficulty;

class CatalogueTest {

    private static final Catalogue CATALOGUE = Catalogue.load("en");
    private static final List<Word> ALL = CATALOGUE.words(null, null);

    @Test
    void holdsOverTenThousandDifferentWordsOfFourToTwelveLettersInOrder() {
        List<String> texts = ALL.stream().map(Word::text).toList();

        assertThat(texts).hasSizeGreaterThan(10_000).isSorted().doesNotHaveDuplicates();
        assertThat(texts).allMatch(text -> text.matches("[a-z]{4,12}"));
    }

    @Test
    void hasSeventeenCategoriesOfFiftyWordsOrMore() {
        assertThat(CATALOGUE.categories())
                .containsExactly(
                        "animals",
                        "birds",
                        "body",
                        "clothes",
                        "food",
                        "games",
                        "home",
                        "jobs",
                        "music",
                        "nature",
                        "people",
                        "places",
                        "school",
                        "science",
                        "sports",
                        "stories",
                        "transport")
                .allSatisfy(category -> assertThat(CATALOGUE.words(null, category))
                        .hasSizeGreaterThanOrEqualTo(50)
                        .isEqualTo(ALL.stream()
                                .filter(word -> category.equals(word.category()))
                                .toList()));
    }

    @ParameterizedTest
    @CsvSource({"EASY, 600", "MEDIUM, 2500", "HARD, 2500"})
    void everyDifficultyHasPlentyOfWordsAndTenInEachCategory(Difficulty difficulty, int fewest) {
        List<Word> graded =
                ALL.stream().filter(word -> word.difficulty() == difficulty).toList();

        assertThat(CATALOGUE.words(difficulty, null)).hasSizeGreaterThan(fewest).isEqualTo(graded);
        assertThat(CATALOGUE.categories())
                .allSatisfy(category -> assertThat(CATALOGUE.words(difficulty, category))
                        .hasSizeGreaterThanOrEqualTo(10)
                        .isEqualTo(graded.stream()
                                .filter(word -> category.equals(word.category()))
                                .toList()));
    }

    @Test
    void anUnknownCategoryHasNoWords() {
        assertThat(CATALOGUE.words(null, "unicorns")).isEmpty();
        assertThat(CATALOGUE.words(Difficulty.EASY, "")).isEmpty();
    }

    @Test
    void callersCannotChangeIt() {
        assertThatThrownBy(ALL::clear).isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(CATALOGUE.words(Difficulty.HARD, "food")::clear)
                .isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(CATALOGUE.categories()::clear).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void findsAWordByItsText() {
        assertThat(CATALOGUE.find("detective"))
                .contains(new Word(
                        "detective",
                        Difficulty.EASY,
                        "jobs",
                        "a person who looks for clues to solve a mystery",
                        "🕵️"));
        assertThat(CATALOGUE.find("detectives")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "tiger, animals, stripes",
        "dolphin, animals, mammal",
        "peacock, birds, bird",
        "cardinal, birds, finch",
        "plate, home, dish",
        "jazz, music, music",
        "shepherd, jobs, sheep",
        "bank, places, money",
        "chess, games, game",
        "kite, games, wind",
        "queen, stories, ruler",
        "bunny, animals, rabbit"
    })
    void definesAWordInTheSenseThatPeopleKnow(String text, String category, String keyword) {
        Word word = CATALOGUE.find(text).orElseThrow();

        assertThat(word.category()).isEqualTo(category);
        assertThat(word.definition()).contains(keyword);
    }

    @Test
    void definitionsAreShortWholeClausesWithoutExamples() {
        assertThat(ALL)
                .allMatch(word -> word.definition().length() <= Sense.LONGEST_DEFINITION)
                .allMatch(word -> word.definition().matches("[A-Za-z0-9][A-Za-z0-9 ,;.'/!-]*[A-Za-z0-9.'!]"))
                .noneMatch(
                        word -> word.definition().matches(".* (a|an|the|and|or|that are|such as|especially|usually)"));
    }

    @ParameterizedTest
    @CsvSource({
        "NOTICE.txt, SUBTLEX",
        "LICENSE-scowl.txt, Kevin Atkinson",
        "LICENSE-wordnet.txt, Princeton",
        "LICENSE-subtlex.txt, ISC",
        "NOTICE.txt, wspanish",
        "LICENSE-grammalecte.txt, Mozilla Public License Version 2.0",
        "LICENSE-morphy.txt, Attribution-ShareAlike 4.0",
        "LICENSE-opensubtitles.txt, ODC-BY",
        "NOTICE.txt, Wiktionary",
        "LICENSE-freedict.txt, Attribution-ShareAlike 3.0",
        "LICENSE-emojibase.txt, Miles Johnson"
    })
    void theNoticesShipBesideIt(String file, String credit) {
        assertThat(Catalogue.class.getResourceAsStream("/words/" + file))
                .asString(UTF_8)
                .contains(credit);
    }
}
