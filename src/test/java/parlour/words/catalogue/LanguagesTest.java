package parlour.words.catalogue;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.rules.Difficulty;
import parlour.words.letters.Alphabet;

/** What holds for the catalogue of every language. */
class LanguagesTest {

    private static final String EACH = "parlour.words.catalogue.Catalogue#languages";

    @Test
    void theLanguagesAreThoseWhoseCataloguesShip() throws IOException {
        assertThat(Catalogue.languages())
                .contains("de", "en", "es", "fr")
                .isEqualTo(GenerateCatalogue.languagesInFolder());
    }

    @ParameterizedTest
    @ValueSource(strings = {"it", "EN", "", "../words/en"})
    void anotherLanguageIsRefusedByName(String language) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Catalogue.load(language))
                .withMessageStartingWith("No catalogue for '%s'", language);
    }

    @ParameterizedTest
    @MethodSource(EACH)
    void holdsThousandsOfWordsInOrderAndNoTwoWithTheSameLetters(String language) {
        List<String> texts = texts(language);
        TreeSet<String> byLetters = new TreeSet<>(Selection.byLetters(language));
        byLetters.addAll(texts);

        assertThat(texts).hasSizeGreaterThan(2_500).isEqualTo(List.copyOf(byLetters));
    }

    @ParameterizedTest
    @MethodSource(EACH)
    void everyWordIsTypedWithItsLanguagesKeys(String language) {
        Alphabet alphabet = Alphabet.of(language, false);

        assertThat(texts(language))
                .allMatch(text -> Normalizer.isNormalized(text, Normalizer.Form.NFC))
                .allMatch(text -> alphabet.keys().containsAll(alphabet.keysOf(text)));
    }

    @ParameterizedTest
    @CsvSource({"de, \\p{Lu}", "es, \\p{Ll}", "fr, \\p{Ll}"})
    void wordsHaveFourToTwelveLettersAndOnlyGermanOnesACapital(String language, String first) {
        assertThat(texts(language)).allMatch(text -> text.matches(first + "\\p{Ll}{3,11}"));
    }

    @ParameterizedTest
    @MethodSource(EACH)
    void hasCategoriesOfFiftyWordsWithTenOfEachDifficulty(String language) {
        Catalogue catalogue = Catalogue.load(language);

        assertThat(catalogue.categories()).hasSizeGreaterThanOrEqualTo(14).allSatisfy(category -> {
            assertThat(category).isLowerCase();
            assertThat(catalogue.words(null, category)).hasSizeGreaterThanOrEqualTo(50);
            assertThat(Difficulty.values())
                    .allSatisfy(difficulty ->
                            assertThat(catalogue.words(difficulty, category)).hasSizeGreaterThanOrEqualTo(10));
        });
    }

    @ParameterizedTest
    @MethodSource(EACH)
    void hundredsOfWordsHaveAPictureThatIsOneEmoji(String language) {
        assertThat(Catalogue.load(language).words(null, null).stream()
                        .map(Word::picture)
                        .filter(Objects::nonNull))
                .hasSizeGreaterThan(300)
                .allMatch(picture -> UCharacter.hasBinaryProperty(picture.replace("\uFE0F", ""), UProperty.RGI_EMOJI)
                        || UCharacter.hasBinaryProperty(picture, UProperty.RGI_EMOJI));
    }

    @ParameterizedTest
    @CsvSource({
        "en, cricket, 🏏",
        "en, keyboard, 🎹",
        "en, kiwi, ",
        "en, sake, ",
        "en, mushroom, ",
        "es, champiñón, ",
        "es, seta, 🍄",
        "es, cometa, 🪁",
        "es, pingüino, 🐧",
        "es, fiscal, ",
        "fr, lion, 🦁",
        "fr, avocat, ",
        "fr, cancer, ",
        "fr, champignon, ",
        "fr, trombone, ",
        "de, Pilz, ",
        "de, Apfel, 🍎",
        "de, Pickel, "
    })
    void aPictureShowsItsWordInTheCataloguesSense(String language, String text, String picture) {
        assertThat(Catalogue.load(language).find(text).orElseThrow().picture()).isEqualTo(picture);
    }

    @ParameterizedTest
    @MethodSource(EACH)
    void sixHundredWordsAreEasyAndEachHasACategoryAndAShortDefinition(String language) {
        assertThat(Catalogue.load(language).words(Difficulty.EASY, null))
                .hasSizeGreaterThanOrEqualTo(600)
                .allMatch(word -> word.category() != null)
                .allMatch(word -> word.definition() != null && word.definition().length() <= 80);
    }

    @ParameterizedTest
    @CsvSource({
        "de, Brise, ein leichter Wind",
        "fr, verger, lieu planté d’arbres fruitiers",
        "de, Linse, ",
        "fr, aubergine, "
    })
    void anotherWordHasFreeDictsDefinitionUnlessThatIsOfAnotherSense(String language, String text, String definition) {
        assertThat(Catalogue.load(language).find(text).orElseThrow().definition())
                .isEqualTo(definition);
    }

    @ParameterizedTest
    @MethodSource(EACH)
    void mostWordsWithAPictureAreEasyAndFewAreHard(String language) {
        Map<Difficulty, Long> pictures = Catalogue.load(language).words(null, null).stream()
                .filter(word -> word.picture() != null)
                .collect(groupingBy(Word::difficulty, counting()));

        assertThat(pictures.get(Difficulty.EASY)).isGreaterThan(2 * pictures.get(Difficulty.MEDIUM));
        assertThat(pictures.get(Difficulty.EASY)).isGreaterThan(5 * pictures.get(Difficulty.HARD));
    }

    @ParameterizedTest
    @MethodSource(EACH)
    void noDefinitionHoldsItsOwnWordEvenInsideAnotherOrWithOtherAccents(String language) {
        assertThat(Catalogue.load(language).words(null, null))
                .filteredOn(word -> word.definition() != null)
                .noneMatch(word -> Selection.givesAway(word.definition(), word.text()));
    }

    @ParameterizedTest
    @CsvSource({"une forme sombre, ombre, true", "ein Hündchen, Hund, true", "un chat, chaton, false"})
    void aDefinitionGivesAwayAWordThatItHolds(String definition, String word, boolean given) {
        assertThat(Selection.givesAway(definition, word)).isEqualTo(given);
    }

    /** A seed picks by place among the words of a difficulty and category, so any change to these changes its game. */
    @ParameterizedTest
    @CsvSource({"de, 1329629984", "en, -553342459", "es, -1130840069", "fr, 2037306565"})
    void seedsGiveTheSameGames(String language, int hash) {
        String graded = Catalogue.load(language).words(null, null).stream()
                .map(word -> word.text() + " " + word.difficulty().name() + " " + word.category())
                .collect(joining("\n"));

        assertThat(graded.hashCode()).isEqualTo(hash);
    }

    @Test
    void findsAGermanNounInAnyCase() {
        Word street = Catalogue.load("de").find("straße").orElseThrow();

        assertThat(street.text()).isEqualTo("Straße");
        assertThat(street.category()).isEqualTo("verkehr");
        assertThat(street.definition()).isEqualTo("fester Weg für Autos");
    }

    private static List<String> texts(String language) {
        return Catalogue.load(language).words(null, null).stream()
                .map(Word::text)
                .toList();
    }
}
