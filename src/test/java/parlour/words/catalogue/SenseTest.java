package parlour.words.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SenseTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    a small boat; "they rowed the boat ashore"       | a small boat
                    (music) a tune (often (very) short), when hummed | a tune, when hummed
                    a tool e.g. a spade                              | a tool
                    maps, charts etc.                                | maps, charts etc.
                    """)
    void aDefinitionIsTheFirstClauseWithoutAsidesOrExamples(String gloss, String definition) {
        assertThat(definitionOf(gloss)).isEqualTo(definition);
    }

    @Test
    void onlyALongDefinitionLosesItsQualifyingClause() {
        String start = "a large bird of the southern oceans";

        assertThat(definitionOf(start + " usually white")).isEqualTo(start + " usually white");
        assertThat(definitionOf(start + " and usually" + " white".repeat(20))).isEqualTo(start);
    }

    private static String definitionOf(String gloss) {
        return new Sense(Sense.PartOfSpeech.NOUN, 0, false, gloss).definition();
    }
}
