package parlour.games.hangman;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.words.catalogue.Catalogue;

class CategoryNamesTest {

    @ParameterizedTest
    @MethodSource("parlour.words.catalogue.Catalogue#languages")
    void everyCategoryOfACatalogueIsATopicWhichItsOwnLanguageCallsByThatName(String language) {
        assertThat(Catalogue.load(language).categories()).isNotEmpty().allSatisfy(category -> {
            Sentence name = CategoryNames.of(category);

            assertThat(name.key()).startsWith("category.");
            assertThat(Phrasebook.preferring(language).say(name)).isEqualToIgnoringCase(category);
        });
    }
}
