package parlour.contest.challenge.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {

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
                "May 1",
                "Jan-2",
                "1. März",
                "3 pm",
                "1,5",
                "50%",
                "WAHR",
                "3e5",
                "12345678901234567890",
                "true",
                "FALSE"
            })
    void whatASpreadsheetWouldRunOrChangeIsMarkedAsText(String cell) {
        assertThat(Csv.asText(cell)).isEqualTo("'" + cell);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"a;=A1|a;'=A1", "a; \"+A1|a; \"'+A1", "a;＝A1|a;'＝A1"})
    void noFormulaBeginsAfterASemicolon(String cell, String written) {
        assertThat(Csv.asText(cell)).isEqualTo(written);
    }

    @ParameterizedTest
    @ValueSource(strings = {"crème", "well-known", "1234", "0", "a=b", "2pac", "May", "pupil 7", "7 wonders", "truest"})
    void plainTextIsLeftAlone(String cell) {
        assertThat(Csv.asText(cell)).isEqualTo(cell);
    }
}
