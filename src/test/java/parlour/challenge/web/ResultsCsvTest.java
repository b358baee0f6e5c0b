package parlour.challenge.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsCsvTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=A1",
                "+A1",
                "-A1",
                "@SUM(A1)",
                "＝A1",
                "0123",
                "1-2",
                "3e5",
                "12345678901234567890",
                "true",
                "FALSE"
            })
    void whatASpreadsheetWouldRunOrChangeIsMarkedAsText(String cell) {
        assertThat(ResultsCsv.asText(cell)).isEqualTo("'" + cell);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"a;=A1|a;'=A1", "a; \"+A1|a; \"'+A1", "a;＝A1|a;'＝A1"})
    void noFormulaBeginsAfterASemicolon(String cell, String written) {
        assertThat(ResultsCsv.asText(cell)).isEqualTo(written);
    }

    @ParameterizedTest
    @ValueSource(strings = {"crème", "well-known", "1234", "0", "a=b", "2pac", "truest"})
    void plainTextIsLeftAlone(String cell) {
        assertThat(ResultsCsv.asText(cell)).isEqualTo(cell);
    }
}
