package parlour.platform.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.Json.assertFields;
import static parlour.testing.Json.body;
import static parlour.testing.Json.fields;

import io.restassured.response.Response;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** Bodies go out byte for byte here, as curl would send them. */
@ExtendWith(RunningParlour.class)
class BodiesApiTest {

    private static final String JSON = "application/json";
    private static final String FORM = "application/x-www-form-urlencoded";
    private static final int MIB = 1 << 20;
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Api api = Api.anonymous();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            json | ``                            | "lives":6
            json | null                          | "lives":6
            json | \uFEFF{"lives": 3}            | "lives":3
            form | ``                            | "lives":6
            form | lives=3&difficulty=HARD       | "lives":3
            form | lives=3&                      | "lives":3
            form | lives=+3%0D%0A                | "lives":3
            form | word=a&category=caf%C3%A9+bar | "category":"café bar"
            form | word=a&category=café          | "category":"café"
            form | words=a,b                     | "progress":"_ , _"
            form | strictAccents=true            | "strictAccents":true
            """)
    void aBodyIsReadAsItWasMeant(String type, String body, String field) throws Exception {
        var created = create(type.equals("json") ? JSON : FORM, body);

        assertThat(created.body()).contains(field);
        assertThat(created.statusCode()).isEqualTo(201);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            json | {"lives": 3               | 400 | line 1
            json | {lives: 3}                | 400 | line 1
            json | {"lives": 3} {}           | 400 | one JSON object
            json | []                        | 400 | one JSON object
            json | "cat"                     | 400 | one JSON object
            json | {"lives": 3, "lives": 4}  | 400 | 'lives' once
            json | {"lives": 1e1}            | 400 | 'lives'
            json | {"lives": "null"}         | 400 | 'lives'
            json | {"word": "a\\u0000b"}     | 400 | control character
            json | {"word": "a\\nb"}         | 400 | control character
            json | {"seed": "\\u001b[2J"}    | 400 | control character
            json | {"word": "a\\ud800b"}     | 400 | broken Unicode
            form | lives=2.5                 | 400 | 'lives'
            form | lives=                    | 400 | 'lives'
            form | lives=null                | 400 | 'lives'
            form | strictAccents=null        | 400 | 'strictAccents'
            form | lives=3&lives=4           | 400 | 'lives'
            form | word=cat&word=dog         | 400 | 'word'
            form | life=3                    | 400 | 'life'
            form | detective                 | 400 | 'detective'
            form | =3                        | 400 | field
            form | word=a%FFb                | 400 | UTF-8
            form | word=100%                 | 400 | percent
            form | {"lives": 3}              | 415 | Content-Type: application/json
            form | {"word": "a=b&c"}         | 415 | Content-Type: application/json
            form | {"word": "100% a=b&c"}    | 400 | Content-Type: application/json
            """)
    void nothingInABodyIsIgnoredOrRounded(String type, String body, int status, String cause) throws Exception {
        var refused = create(type.equals("json") ? JSON : FORM, body);

        assertThat(refused.body()).contains(cause);
        assertThat(refused.statusCode()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {JSON + "|{\"word\": \"café\"}", FORM + "|word=café"})
    void bytesThatAreNotUtf8AreRefused(String type, String body) throws Exception {
        var refused = create(type, BodyPublishers.ofString(body, ISO_8859_1));

        assertThat(refused.body()).contains("invalid-request", "UTF-8");
    }

    @Test
    void aDotInAFormsNameLeadsIntoAnObject() {
        var form = Map.of("count", "1", "options.lives", "3", "options.word", "cat");

        assertThat(api.request().formParams(form).post("/hangman/batch").<Integer>path("items[0].lives"))
                .isEqualTo(3);
        assertProblem(
                api.request().formParams(form).formParam("options", "x").post("/hangman/batch"),
                400,
                "invalid-request");
    }

    @ParameterizedTest
    @ValueSource(strings = {"caf\uFFFD", "c\0a\0t\0"})
    void aListInAnotherEncodingIsRefusedAsThat(String list) {
        assertThat(Api.newPlayer().post("/hangman/lists", Map.of("list", list)).<String>path("reason"))
                .isEqualTo("value.not-utf8");
    }

    @Test
    void aMoveThatTakesNoFieldsRefusesThem() {
        String game = api.newGame("hangman", Map.of());

        assertProblem(api.post(game + "/give-up", Map.of("guess", "e")), 400, "invalid-request");
        assertProblem(api.post(game + "/hints", Map.of("count", 2)), 400, "invalid-request");
        assertFields(api.get(game), "status: 'playing', hints: []");
    }

    @ParameterizedTest
    @CsvSource({"true, 0, 201", "true, 1, 413", "false, 0, 201", "false, 1, 413"})
    void jsonMayHaveOneMebibyteAnnouncedOrChunked(boolean announced, int over, int status) throws Exception {
        String body = "{" + " ".repeat(MIB + over - 2) + "}";

        assertThat(create(JSON, publisher(body, announced)).statusCode()).isEqualTo(status);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFormOverOneMebibyteIsTooLarge(boolean announced) throws Exception {
        var refused = create(FORM, publisher("word=" + "a".repeat(MIB), announced));

        assertThat(refused.body()).contains("too-large", "1 MiB");
        assertThat(refused.statusCode()).isEqualTo(413);
    }

    @ParameterizedTest
    @CsvSource({"10000, 201", "10001, 400"})
    void aListHasAtMostTenThousandWords(int count, int status) throws Exception {
        List<String> words = Collections.nCopies(count, "cat");

        assertThat(api.post("/hangman", Map.of("words", words)).statusCode()).isEqualTo(status);
        assertThat(create(FORM, "words=" + String.join("&words=", words)).statusCode())
                .isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({"word, 100", "category, 60", "seed, 1000"})
    void aTextIsStoredUpToItsLimitAndRefusedPastIt(String field, int limit) {
        String longest = "語".repeat(limit);
        String options = (field.equals("word") ? "" : "word: 'cat', ") + field + ": '%s'";

        String game = api.newGame("hangman", fields(options.formatted(longest)));
        Response refused = api.post("/hangman", fields(options.formatted(longest + "a")));

        assertThat(body(api.post(game + "/give-up"))).containsEntry(field, longest);
        assertProblem(refused, 400, "invalid-request");
        assertThat(refused.<String>path("detail")).contains(field, Integer.toString(limit));
    }

    @Test
    void theLongestPossibleGameFitsInItsRow() {
        String game = api.newGame("hangman", Map.of("word", "𠀀".repeat(100), "lives", 26));

        for (int miss = 0; miss < 26; miss++) {
            assertFields(api.guess(game, Character.toString(0x20001 + miss).repeat(100)), "correct: false");
        }
        assertFields(api.get(game), "status: 'lost'");
    }

    @Test
    void deepNestingAndEndlessNumbersAreRefused() throws Exception {
        for (String value : List.of("[".repeat(100_000), "{\"a\":".repeat(100_000), "9".repeat(100_000))) {
            assertThat(create(JSON, "{\"words\": " + value).body()).contains("invalid-request");
            assertThat(create(JSON, "{\"other\": " + value).body()).contains("invalid-request");
        }
    }

    private static HttpRequest.BodyPublisher publisher(String body, boolean announced) {
        return announced
                ? BodyPublishers.ofString(body)
                : BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body.getBytes(UTF_8)));
    }

    private HttpResponse<String> create(String type, String body) throws Exception {
        return create(type, BodyPublishers.ofString(body));
    }

    private HttpResponse<String> create(String type, HttpRequest.BodyPublisher body) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(api.url() + "/hangman")).header("Content-Type", type);
        return HTTP.send(request.POST(body).build(), BodyHandlers.ofString());
    }
}
