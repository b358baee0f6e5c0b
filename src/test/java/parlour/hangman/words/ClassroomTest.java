package parlour.hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @Test
    void theCommittedCatalogueObeysTheCommittedLists() throws IOException {
        Lists lists = Lists.read();
        List<Word> all = CATALOGUE.words(null, null);

        assertThat(all)
                .noneMatch(word ->
                        lists.denied().contains(word.text()) || lists.omitted().contains(word.text()))
                .noneMatch(word -> lists.unfit().matcher(word.definition()).find());
        assertThat(lists.allowed()).allMatch(word -> CATALOGUE.find(word).isPresent());
        lists.definitions()
                .forEach((text, definition) -> assertThat(CATALOGUE.find(text).map(Word::definition))
                        .as(text)
                        .contains(definition));
        lists.categories()
                .forEach((text, category) -> assertThat(CATALOGUE.find(text).map(Word::category))
                        .as(text)
                        .contains(category.name()));
    }
}
