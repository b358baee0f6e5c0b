package parlour.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.rules.Status;
import parlour.view.Page;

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

    @Test
    void everyPageIsWritten() throws IOException {
        Results results = mock();
        when(results.page(Results.MAX_PAGE, "b")).thenReturn(page("two", "c"));
        when(results.page(Results.MAX_PAGE, "c")).thenReturn(page("three", null));
        var out = new StringWriter();

        ResultsCsv.write(results, page("one", "b"), out);

        assertThat(out.toString().lines().skip(1))
                .containsExactly("ada,1,one,playing,,,", "ada,1,two,playing,,,", "ada,1,three,playing,,,");
    }

    private static Page<Result> page(String secret, String nextCursor) {
        return new Page<>(List.of(new Result("ada", 1, secret, Status.PLAYING, null, null, null)), nextCursor);
    }
}
