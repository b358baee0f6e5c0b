package parlour.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;

import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a problem says to a program, and in which language an answer speaks to a person. */
@ExtendWith(RunningParlour.class)
class LanguagesApiTest {
    private static final Map<String, String> NOT_A_NUMBER = Map.of(
            "en", "'lives' must be a whole number.",
            "es", "«lives» debe ser un número entero.",
            "fr", "«\u00a0lives\u00a0» doit être un nombre entier.",
            "de", "„lives“ muss eine ganze Zahl sein.");

    private final Api api = Api.anonymous();
    private final Locale machine = Locale.getDefault();

    @BeforeEach
    void runOnAGermanMachine() {
        Locale.setDefault(Locale.GERMANY);
    }

    @AfterEach
    void restoreTheMachine() {
        Locale.setDefault(machine);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                          | en
            ''                            | en
            es                            | es
            es-MX                         | es
            FR-ca                         | fr
            de-CH-1996                    | de
            ja                            | en
            *                             | en
            ja, fr;q=0.3, de;q=0.7        | de
            es;q=0.5, en                  | en
            fr, es                        | fr
            es;q=0                        | en
            es;q=0, fr;q=0.1              | fr
            es-MX, es;q=0, fr;q=0.1       | fr
            ;;;q=,=                       | en
            de;q=high, es                 | es
            """)
    void theHeadersWeightsChooseTheLanguage(String header, String language) {
        RequestSpecification request = api.request().formParam("lives", "many");
        Response refused = (header == null ? request : request.header("Accept-Language", header)).post("/hangman");

        assertThat(refused.<String>path("detail")).isEqualTo(NOT_A_NUMBER.get(language));
        assertThat(refused.header("Content-Language")).isEqualTo(language);
        refused.then()
                .body("code", is("invalid-request"), "reason", is("value.not-whole-number"), "field", is("lives"));
    }

    @ParameterizedTest
    @CsvSource({
        "/hangman/rules, application/json",
        "/hangman/rules, text/plain",
        "/hangman, application/x-ndjson",
        "/nothing, application/json",
        "/hangman/a%2Fb, application/json",
        "/hangman/a%2Fb, text/plain"
    })
    void everyAnswerSaysItsLanguageOnce(String path, String type) {
        Response answer = Api.newPlayer()
                .request()
                .urlEncodingEnabled(false)
                .accept(type)
                .header("Accept-Language", "fr")
                .get(path);

        assertThat(answer.headers().getValues("Content-Language")).containsExactly("fr");
        assertThat(answer.headers().getValues("Vary"))
                .flatMap(names -> List.of(names.split(", ")))
                .containsOnlyOnce("Accept-Language");
    }

    @Test
    void whatIsRefusedBeforeItReachesARouteIsInTheReadersLanguageToo() {
        Response notHttp = api.request()
                .urlEncodingEnabled(false)
                .header("Accept-Language", "es")
                .get("/hangman/%00");
        var chunked = HttpRequest.newBuilder(URI.create(api.url() + "/hangman"))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Accept-Language", "es")
                .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[(1 << 20) + 1])));

        assertThat(notHttp.asByteArray()).asString(UTF_8).contains("no es HTTP/1.1 válido");
        try (var http = HttpClient.newHttpClient()) {
            assertThat(http.sendAsync(chunked.build(), BodyHandlers.ofString())
                            .join()
                            .body())
                    .contains("Envía menos");
        }
    }

    @Test
    void anotherOriginCanReadTheLanguage() {
        Response rules = api.request().header("Origin", "https://games.example").get("/hangman/rules");

        assertThat(rules.header("Access-Control-Expose-Headers")).contains("Content-Language");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /hangman       | {"lives": 2.5}                 | value.not-whole-number | lives      | /place     | "lives"
            /hangman       | {"difficulty": "x"}            | value.not-a-choice     | difficulty | /choices/0 | "easy"
            /hangman       | {"words": ["a", null]}         | value.null             | words      | /entry     | 2
            /hangman       | {"word": "a\\tb"}              | value.has-tab          | word       | /place     | "word"
            /hangman       | {"li\\nves": 3}                | body.unknown-field     | li?ves     | /name      | "li?ves"
            /hangman       | {"lives": 3, "lives": 4}       | body.repeated-field    | lives      | /name      | "lives"
            /hangman       | {"lives": 3, lives: 4}         | body.bad-syntax        |            | /line      | 1
            /hangman       | {"lives": 3} x                 | body.bad-syntax        |            | /line      | 1
            /hangman/batch | {"options": {"a": 1}}          | body.unknown-field     | a          | /name      | "a"
            /hangman/batch | {"options": {"lives": "x"}}    | value.not-whole-number | lives      | /place     | "'options' 'lives'"
            /hangman?x=1   | {}                             | query.takes-no-parameters | x       | /name      | "x"
            """)
    void aProblemHasItsReasonFieldAndValues(
            String path, String body, String reason, String field, String arg, String value) {
        Response refused =
                api.request().contentType("application/json").body(body).post(path);

        JsonNode problem = JsonMapper.shared().readTree(refused.asByteArray());
        assertThat(problem.get("reason").asString()).isEqualTo(reason);
        assertThat(refused.<String>path("field")).isEqualTo(field);
        assertThat(problem.get("args").at(arg)).hasToString(value);
    }

    @Test
    void tooManyValuesAndTooMuchNestingAreToldApart() {
        Response many = api.post("/hangman", Map.of("words", Collections.nCopies(80_000, "a")));
        Response deep = api.request()
                .contentType("application/json")
                .body("{\"items\": " + "[".repeat(20))
                .post("/hangman/guesses");

        assertThat(many.<String>path("reason")).isEqualTo("body.too-many-values");
        assertThat(deep.<String>path("reason")).isEqualTo("body.too-deep");
    }
}
