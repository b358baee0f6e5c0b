package parlour.testing;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.restassured.builder.ResponseBuilder;
import io.restassured.response.Response;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The check that every other HTTP test leans on must be able to fail. */
@ExtendWith(RunningParlour.class)
class OpenApiTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            418 | "lives":6          | "lives":6          | status is documented
            201 | "lives":6          | "lives":"six"      | /lives
            201 | "lives":6          | "lives":6,"more":1 | 'more'
            201 | "lives":6,         | ''                 | 'lives'
            201 | "status":"playing" | "status":"PLAYING" | /status
            """)
    void anAnswerThatDepartsFromTheDocumentIsCaught(int status, String real, String altered, String complaint) {
        Response created = Api.anonymous().post("/hangman");
        Response wrong = new ResponseBuilder()
                .setContentType("application/json")
                .setStatusCode(status)
                .setBody(created.asString().replace(real, altered))
                .build();

        assertThatExceptionOfType(AssertionError.class)
                .isThrownBy(() -> OpenApi.document().check("POST", "/hangman", wrong))
                .withMessageContaining(complaint);
    }
}
