package parlour.words.catalogue;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.rules.Difficulty;

class ClassroomTest {

    private static final Catalogue CATALOGUE = Catalogue.load("en");

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "sex, erotic orgy brothel stripper seduce cleavage negligee",
        "slurs, chink faggot oriental gypsy hillbilly heathen effeminate",
        "slurs about disability, retard cripple midget lame moron imbecile lunatic spastic hunchback leper",
        "drugs and drink, heroin cocaine overdose amphetamine vodka champagne hangover nicotine",
        "abuse, molest incest rape kidnap slavery sadist",
        "violence, murder suicide torture lynch noose gallows dismember shotgun holocaust",
        "insults about looks, obese pudgy scrawny",
        "inflections, dogs children mice walked running bigger fastest went",
        "names, paris maria mike newtonian",
        "obscure words, physic turner wont acrimony"
    })
    void leavesOut(String kind, String words) {
        assertThat(words.split(" ", -1))
                .as(kind)
                .allMatch(word -> CATALOGUE.find(word).isEmpty());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "on the npm lists, banana coconut fruit church color fire hole angry beaver swallow tongue black",
        "holding a bad word, class grape peacock cockpit therapist analysis skill heroine assist",
        "looking inflected, building evening wedding scissors modest seed business only",
        "with an unfit gloss in WordNet, child reindeer parachute igloo teacup kidney"
    })
    void keepsInnocentWords(String kind, String words) {
        assertThat(words.split(" ", -1))
                .as(kind)
                .allMatch(word -> CATALOGUE.find(word).isPresent());
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource({
        "es, unfit, maricón puta retrasado subnormal enano gitano sexo orgasmo cocaína cerveza suicidio pistola",
        "es, inflected, dije tengo perros bonita comido rápidamente suicidarse",
        "es, names and foreign words, david parís españa lord",
        "fr, unfit, négro pédé pétasse débile nain salope sexe viol cocaïne bière suicide pistolet",
        "fr, inflected, aura perdu chevaux mangé ayant",
        "fr, names and foreign words, jack robert japon street télé",
        "de, unfit, Neger Zigeuner Krüppel Schlampe Bordell Kokain Bier Selbstmord Pistole Nazi",
        "de, inflected, Habe Gehen Kleine Hunde Gedanken",
        "de, names and foreign words, Kate Schweiz Girl Kripo"
    })
    void theOtherLanguagesLeaveOut(String language, String kind, String words) {
        Catalogue catalogue = Catalogue.load(language);

        assertThat(words.split(" ", -1))
                .as(kind)
                .allMatch(word -> catalogue.find(word).isEmpty());
    }

    @ParameterizedTest
    @CsvSource({
        "es, comer huevo mariposa casa helado pingüino",
        "fr, chat banane faire marché cœur",
        "de, Liebe Junge Straße Kuchen Mädchen"
    })
    void theOtherLanguagesKeepInnocentWords(String language, String words) {
        assertThat(Catalogue.load(language).words(null, null))
                .extracting(Word::text)
                .contains(words.split(" ", -1));
    }

    @ParameterizedTest
    @MethodSource("parlour.words.catalogue.Catalogue#languages")
    void eachCommittedCatalogueObeysItsCommittedLists(String language) throws IOException {
        Lists lists = Lists.read(language);
        Catalogue catalogue = Catalogue.load(language);

        assertThat(catalogue.words(null, null))
                .noneMatch(word ->
                        lists.denied().contains(word.text()) || lists.omitted().contains(word.text()));
        assertThat(lists.allowed()).allMatch(word -> catalogue.find(word).isPresent());
        assertThat(catalogue.words(Difficulty.EASY, null))
                .extracting(Word::text)
                .containsExactlyInAnyOrderElementsOf(lists.easy());
        lists.categories()
                .forEach((text, category) -> assertThat(catalogue.find(text).map(Word::category))
                        .as(text)
                        .contains(category.name()));
        lists.pictures()
                .forEach((text, picture) -> assertThat(
                                catalogue.find(text).map(word -> requireNonNullElse(word.picture(), "")))
                        .as(text)
                        .contains(picture));
    }

    @ParameterizedTest
    @MethodSource("parlour.words.catalogue.Catalogue#languages")
    void theCommittedDefinitionsObeyTheCommittedLists(String language) throws IOException {
        Lists lists = Lists.read(language);
        Catalogue catalogue = Catalogue.load(language);

        assertThat(catalogue.words(null, null))
                .filteredOn(word -> word.definition() != null)
                .noneMatch(word -> lists.unfit().matcher(word.definition()).find());
        lists.definitions()
                .forEach((text, definition) -> assertThat(catalogue.find(text).map(Word::definition))
                        .as(text)
                        .contains(definition));
    }
}
