package parlour.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.Json.assertFields;
import static parlour.testing.Json.body;

import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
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
            GET /hangman/1                        | Accept: text/plain            |             | 404 not-found | POST /hangman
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

    @Test
    void aPlayersGameIsRefusedToOthers() {
        String game = Api.newPlayer().newGame("hangman", Map.of());

        assertProblem(Api.newPlayer().guess(game, "e"), 403, "not-your-game");
        assertProblem(api.guess(game, "e"), 401, "unauthorized");
        assertThat(api.get(game).header("WWW-Authenticate")).startsWith("Bearer");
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
