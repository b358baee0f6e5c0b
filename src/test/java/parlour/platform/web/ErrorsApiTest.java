package parlour.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.Json.assertFields;
import static parlour.testing.Json.body;

import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class ErrorsApiTest {

    private static final String ORIGIN = "https://games.example";

    private final Api api = Api.anonymous();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            # request                             | header                        | body        | answer | detail
            GET /nothing                          |                               |             | 404 not-found | swagger
            POST /chess/1/guesses                 |                               |             | 404 not-found | swagger
            GET /error                            |                               |             | 404 not-found | swagger
            GET /hangman/figures/gallows/11.svg   |                               |             | 404 not-found | 0 to 10
            PUT /hangman                          |                               |             | 405 method-not-allowed | POST
            GET /hangman/1/guesses                |                               |             | 405 method-not-allowed | POST
            GET /hangman                          |                               |             | 401 unauthorized | Bearer
            POST /hangman                         | Authorization: Bearer unknown |             | 401 unauthorized | token
            POST /hangman                         | Authorization: Digest YTpi    |             | 401 unauthorized | token
            POST /hangman                         | Accept: application/xml       |             | 406 not-acceptable | text/plain
            POST /hangman                         | Content-Type: text/xml        | <a/>        | 415 unsupported-media-type | application/json
            POST /hangman                         | Content-Type: text/plain      | {}          | 415 unsupported-media-type | application/json
            POST /hangman?lives=3                 |                               |             | 400 invalid-request | 'lives'
            GET /hangman/words?level=easy         |                               |             | 400 invalid-request | 'level'
            GET /hangman/words?difficulty=1       |                               |             | 400 invalid-request | easy, medium, hard
            GET /hangman/words?category=a&category=b |                            |             | 400 invalid-request | once
            GET /hangman/a%2Fb                    |                               |             | 400 invalid-request | URL
            GET /hangman/%00                      |                               |             | 400 invalid-request | URL
            GET /hangman/1                        | Accept: text/plain, application/problem+json | | 404 not-found | POST /hangman
            GET /                                 | Accept: application/json      |             | 406 not-acceptable | text/plain
            POST /hangman                         | Accept: application/json;q=0  |             | 406 not-acceptable | text/plain
            POST /hangman                         | Accept: */*;q=0               |             | 406 not-acceptable | text/plain
            GET /hangman/1                        | Accept: text/html             |             | 406 not-acceptable | application/json
            """)
    void everyErrorIsAProblemThatAnotherOriginCanRead(
            String line, String header, String body, String answer, String detail) {
        RequestSpecification request = api.request().urlEncodingEnabled(false).header("Origin", ORIGIN);
        if (header != null) {
            request.header(before(header, ": "), after(header, ": "));
        }
        if (body != null) {
            request.body(body);
        }

        Response refused = request.request(before(line, " "), after(line, " "));

        assertProblem(refused, Integer.parseInt(before(answer, " ")), after(answer, " "));
        assertThat(refused.<String>path("detail")).contains(detail);
        assertThat(refused.header("Access-Control-Allow-Origin")).isEqualTo("*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /hangman/1     | text/plain                      | 404 | not-found: No hangman game has this id.
            /nothing       | text/*                          | 404 | not-found: Nothing is at this path.
            /hangman       | text/plain, application/*;q=0   | 401 | unauthorized: This needs the header
            /hangman/a%2Fb | text/plain                      | 400 | invalid-request: This is not valid HTTP
            """)
    void whoeverTakesOnlyTextGetsAnErrorAsALine(String path, String accept, int status, String start) {
        Response refused =
                api.request().urlEncodingEnabled(false).header("Accept", accept).get(path);

        assertThat(refused.statusCode()).isEqualTo(status);
        assertThat(refused.contentType()).startsWith("text/plain");
        assertThat(refused.asString()).startsWith(start).endsWith(".\n").hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /hangman/rules | application/json;q=0, */*          | text/plain
            /hangman/rules | text/plain;q=0, */*;q=0.1          | application/json
            /hangman/rules | */*;q=0, text/plain                | text/plain
            /hangman/rules | text/*;q=0, text/plain             | text/plain
            /hangman/rules | application/json;q=0.2, text/plain | text/plain
            /              | */*                                | text/html
            /              | text/html;q=0, */*                 | text/plain
            """)
    void aTypeWithAQualityOfZeroIsNeverSent(String path, String accept, String sent) {
        assertThat(api.request().header("Accept", accept).get(path).contentType())
                .startsWith(sent);
    }

    @Test
    void theRootTellsATerminalHowToPlay() {
        assertThat(api.request().accept("text/plain").get("/").asString())
                .contains("hangman and mastermind", "POST /hangman/<id>/guesses")
                .endsWith("\n");
    }

    @Test
    void aPlayersGameIsRefusedToOthers() {
        String game = Api.newPlayer().newGame("hangman", Map.of());

        assertProblem(Api.newPlayer().guess(game, "e"), 403, "not-your-game");
        assertProblem(api.guess(game, "e"), 401, "unauthorized");
        assertThat(api.get(game).header("WWW-Authenticate")).startsWith("Bearer");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            no-401                 | 403 |
            return=minimal, No-401 | 403 |
            no-4011                | 401 | Bearer
            """)
    void aBrowserBehindAProxysPasswordCanAskNeverToGetA401(String prefer, int status, String challenge) {
        Response refused = api.request().header("Prefer", prefer).get("/hangman");

        assertProblem(refused, status, "unauthorized");
        assertThat(refused.header("WWW-Authenticate")).isEqualTo(challenge);
    }

    @ParameterizedTest
    @ValueSource(strings = {"label", "cursor", "challenge", "status", "limit"})
    void aControlCharacterInAQueryIsRefusedByName(String parameter) {
        Response refused =
                Api.newPlayer().request().queryParam(parameter, "a\0b").get("/hangman");

        assertProblem(refused, 400, "invalid-request");
        assertThat(refused.<String>path("field")).isEqualTo(parameter);
    }

    @Test
    void aFilterFindsTextThatIsTypedAsItWasStored() {
        Api player = Api.newPlayer();
        String typed = " cafe\u0301 ";
        player.newGame("hangman", Map.of("label", typed));

        Response found = player.request().queryParam("label", typed).get("/hangman");

        assertThat(found.<List<String>>path("items.label")).containsExactly("café");
    }

    @Test
    void aMoveWhoseAnswerCannotBeAcceptedIsNotMade() {
        String game = api.newGame("mastermind", Map.of());

        assertProblem(api.request().accept("image/png").post(game + "/give-up"), 406, "not-acceptable");
        assertFields(api.get(game), "status: 'playing'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/json;charset=utf-16", "text/plain;CHARSET=us-ascii", "*/*;charset=koi8-r"})
    void anAnswerIsUtf8WhateverCharsetIsAskedFor(String accept) {
        String game = api.newGame("hangman", Map.of("word", "schön"));

        Response lost = api.request().accept(accept).post(game + "/give-up");

        assertThat(lost.asByteArray()).asString(UTF_8).contains("schön");
    }

    @Test
    void headersOverTheLimitGetAProblemToo() {
        assertProblem(
                api.request().header("X-Padding", "x".repeat(9000)).get("/hangman/rules"), 400, "invalid-request");
    }

    @Test
    void anotherOriginMaySendATokenAndAKeyAndReadTheHeaders() {
        Response preflight = api.request()
                .header("Origin", ORIGIN)
                .header("Access-Control-Request-Method", "POST")
                .header("Access-Control-Request-Headers", "authorization, content-type, idempotency-key")
                .options("/hangman/1/guesses");
        Response created = api.request().header("Origin", ORIGIN).post("/hangman");

        assertThat(preflight.statusCode()).isEqualTo(200);
        assertThat(preflight.header("Access-Control-Allow-Headers")).contains("authorization", "idempotency-key");
        assertThat(created.header("Access-Control-Allow-Origin")).isEqualTo("*");
        assertThat(created.header("Access-Control-Expose-Headers")).contains("Location", "Retry-After");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/swagger-ui.html", "/v3/api-docs", "/actuator/health"})
    void theDocsAndTheHealthCheckNeedNoToken(String path) {
        assertThat(api.get(path).statusCode()).isEqualTo(200);
    }

    private static String before(String text, String separator) {
        return text.substring(0, text.indexOf(separator));
    }

    private static String after(String text, String separator) {
        return text.substring(text.indexOf(separator) + separator.length());
    }
}
