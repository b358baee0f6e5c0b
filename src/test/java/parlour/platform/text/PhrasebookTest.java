package parlour.platform.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhrasebookTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            es-MX                      | es
            DE                         | de
            fr_CA                      | fr
            ja, fr;q=0.5, de;q=0.8     | de
            es-MX, en;q=0.9            | es
            es;q=0, fr;q=0.1           | fr
            de;q=banana, fr            | fr
            *                          | en
            ja                         | en
            ';;;'                      | en
            ''                         | en
                                       | en
            """)
    void theBestLanguageIsChosenByItsWeight(String header, String language) {
        assertThat(Phrasebook.preferring(header).locale().toLanguageTag()).isEqualTo(language);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            en | '{a}', b and c 1 or 2
            es | «{a}», b y c 1 o 2
            de | „{a}“, b und c 1 oder 2
            """)
    void listsAndQuotesAreTheLanguagesOwnAndACallersTextStaysText(String language, String said) {
        Sentence sentence = Sentence.of("text.then")
                .with("first", List.of(Quote.of("{a}"), "b", "c"))
                .with("next", new OneOf(List.of(1, 2)));

        assertThat(Phrasebook.preferring(language).say(sentence)).isEqualTo(said);
    }
}
