package parlour.clients.mcp;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the official client would never send. */
@ExtendWith(RunningParlour.class)
class McpTransportApiTest {

    private static final String PING = "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"ping\"}";
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            400 | -32700 | {"word": "zeppelin"
            400 | -32700 | {"word": "zeppelin", "word": "zeppelin"}
            400 | -32700 | {"word": "zeppelin"} zeppelin
            400 | -32700 | [[[[[[[[[[[[[[[[[["zeppelin"]]]]]]]]]]]]]]]]]]
            400 | -32600 | ''
            400 | -32600 | null
            400 | -32600 | []
            400 | -32600 | {"jsonrpc": "2.0", "id": null, "method": "ping"}
            400 | -32600 | {"word": "zeppelin"}
            400 | -32600 | {"jsonrpc": "2.0", "id": {"word": "zeppelin"}, "method": "ping"}
            400 | -32600 | {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": "zeppelin"}
            400 | -32600 | {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
            400 | -32600 | {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": "zeppelin"}
            400 | -32600 | {"jsonrpc": "2.0", "id": 1, "method": "initialize"}
            200 | -32601 | {"jsonrpc": "2.0", "id": 1, "method": "dance"}
            200 | -32602 | {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "dance"}}
            """)
    void aBadMessageGetsAJsonRpcErrorAndReachesNoLog(int status, int code, String message) throws Exception {
        var log = new ListAppender<ILoggingEvent>();
        var root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
        log.start();
        root.addAppender(log);
        HttpResponse<String> response = post(BodyPublishers.ofString(message));
        root.detachAppender(log);

        assertThat(response.body()).doesNotContain("zeppelin", "stackTrace", "Exception", "io.modelcontextprotocol");
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(json(response).at("/error/code").asInt()).isEqualTo(code);
        assertThat(log.list).noneMatch(event -> event.getFormattedMessage().contains("zeppelin"));
    }

    @Test
    void aCallByHandNeedsNoHeadersAndKeepsItsAccents() throws Exception {
        HttpResponse<String> response = post(BodyPublishers.ofString("""
                {"jsonrpc": "2.0", "id": 1, "method": "tools/call",
                 "params": {"name": "start_hangman", "arguments": {"word": "tea", "category": "thé 茶"}}}"""));

        assertThat(json(response).at("/result/structuredContent/category").asString())
                .isEqualTo("thé 茶");
    }

    @Test
    void aChunkedBodyOverTheLimitIsRefused() throws Exception {
        byte[] padded = (" ".repeat(1 << 20) + PING).getBytes(UTF_8);

        HttpResponse<String> response = post(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(padded)));

        assertThat(response.statusCode()).isEqualTo(413);
        assertThat(json(response).get("code").asString()).isEqualTo("too-large");
    }

    @Test
    void aBadTokenIsRefusedAndNeverPlaysAnonymously() throws Exception {
        assertThat(post(BodyPublishers.ofString(PING), "Authorization", "Bearer nonsense")
                        .statusCode())
                .isEqualTo(401);
    }

    @Test
    void callsCountAgainstTheRateLimitOfTheHttpApi() throws Exception {
        String bearer = "Bearer " + Api.newPlayer().token();

        HttpResponse<String> response = post(BodyPublishers.ofString(PING), "Authorization", bearer);

        assertThat(response.headers().firstValue("RateLimit-Policy"))
                .contains(given().header("Authorization", bearer)
                        .get("/hangman/rules")
                        .header("RateLimit-Policy"));
    }

    @Test
    void thereIsNoStreamToListenTo() throws Exception {
        var listen = request().header("Accept", "text/event-stream").build();

        assertThat(HTTP.send(listen, BodyHandlers.ofString()).statusCode()).isEqualTo(405);
    }

    @ParameterizedTest
    @CsvSource({
        "http://localhost:6274, 200",
        "http://127.0.0.1, 200",
        "http://[::1]:8080, 200",
        "https://games.example, 403",
        "http://localhost.games.example, 403",
        "null, 403"
    })
    void onlyAPageOnThisMachineMayCall(String origin, int status) throws Exception {
        assertThat(post(BodyPublishers.ofString(PING), "Origin", origin).statusCode())
                .isEqualTo(status);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1999-01-01", "2099-01-01", "latest"})
    void anUnknownVersionIsRefusedWithTheKnownOnes(String version) throws Exception {
        HttpResponse<String> response = post(BodyPublishers.ofString(PING), "MCP-Protocol-Version", version);

        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(json(response).at("/error/code").asInt()).isEqualTo(-32022);
        assertThat(json(response).at("/error/data/supported").toString())
                .contains("2026-07-28", "2025-11-25", "2025-03-26");
    }

    @ParameterizedTest
    @CsvSource({
        "2026-07-28, start_hangman, 200, 0",
        "2026-07-28, give_up, 400, -32020",
        "2025-11-25, start_hangman, 400, -32020"
    })
    void theCurrentRevisionNeedsNoHandshakeAndHeadersThatAgree(String version, String name, int status, int code)
            throws Exception {
        HttpResponse<String> response = post(
                BodyPublishers.ofString("""
                {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {
                  "name": "start_hangman", "arguments": {"word": "tea", "category": "thé 茶"},
                  "_meta": {"io.modelcontextprotocol/protocolVersion": "2026-07-28",
                            "io.modelcontextprotocol/clientCapabilities": {}}}}"""),
                "Content-Type",
                "application/json",
                "MCP-Protocol-Version",
                version,
                "Mcp-Method",
                "tools/call",
                "Mcp-Name",
                name);

        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(json(response).at("/error/code").asInt(0)).isEqualTo(code);
        assertThat(json(response).at("/result/structuredContent/category").asString(""))
                .isEqualTo(code == 0 ? "thé 茶" : "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2025-11-25 | {"id": 1
            2025-11-25 | {"jsonrpc": "2.0", "id": 1.5, "method": "ping"}
            1999-01-01 | {}
            2026-07-28 | {"id": 1
            2026-07-28 | {"jsonrpc": "2.0", "id": 1, "id": 2, "method": "ping"}
            2026-07-28 | []
            """)
    void anErrorHasNoIdWhereItsRequestsCannotBeRead(String version, String message) throws Exception {
        HttpResponse<String> response = post(
                BodyPublishers.ofString(message), "MCP-Protocol-Version", version, "Content-Type", "application/json");

        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(json(response).propertyNames()).containsExactlyInAnyOrder("jsonrpc", "error");
    }

    @Test
    void aBatchGetsAnAnswerForEachRequestInIt() throws Exception {
        JsonNode answers = json(post(BodyPublishers.ofString("""
                [{"jsonrpc": "2.0", "id": "a", "method": "tools/call", "params": {"name": "start_hangman"}},
                 {"jsonrpc": "2.0", "method": "notifications/initialized"},
                 7,
                 {"jsonrpc": "2.0", "id": "b", "method": "dance"}]""")));

        assertThat(answers).map(answer -> answer.path("id").asString("")).containsExactly("a", "", "b");
        assertThat(answers).map(answer -> answer.at("/error/code").asInt(0)).containsExactly(0, -32600, -32601);
        assertThat(answers.at("/0/result/structuredContent/status").asString()).isEqualTo("playing");
    }

    @ParameterizedTest
    @CsvSource({
        "2025-03-26, 32, true, 200",
        "2025-03-26, 2, false, 202",
        "2025-03-26, 33, true, 400",
        "2025-06-18, 2, true, 400"
    })
    void aBatchIsBoundedAndOnlyForTheRevisionThatHasThem(String version, int size, boolean requests, int status)
            throws Exception {
        String message = requests ? PING : "{\"jsonrpc\": \"2.0\", \"method\": \"notifications/initialized\"}";
        String batch = Collections.nCopies(size, message).toString();

        assertThat(post(BodyPublishers.ofString(batch), "MCP-Protocol-Version", version)
                        .statusCode())
                .isEqualTo(status);
    }

    @Test
    void discoveryListsEveryRevision() throws Exception {
        assertThat(inTheCurrentRevision("server/discover", "", "Accept-Language", "en")
                        .at("/result/supportedVersions"))
                .map(JsonNode::asString)
                .containsExactly("2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26");
    }

    @Test
    void resultsRefusalsAndToolsAreInTheReadersLanguage() throws Exception {
        HttpResponse<String> refused = post(BodyPublishers.ofString("""
                {"jsonrpc": "2.0", "id": 1, "method": "tools/call",
                 "params": {"name": "get_game", "arguments": {"game": "hangman", "id": "x"}}}"""), "Accept-Language", "es-MX");
        JsonNode started = inTheCurrentRevision("tools/call", "\"name\": \"start_hangman\",", "Accept-Language", "de")
                .get("result");
        String overHttp =
                given().header("Accept-Language", "de").post("/hangman").path("message");

        assertThat(refused.headers().allValues("Content-Language")).containsExactly("es");
        assertThat(json(refused).at("/result/content/0/text").asString()).contains("start_hangman empieza");
        assertThat(json(refused).at("/result/structuredContent/reason").asString())
                .isEqualTo("game.not-found");
        assertThat(started.at("/content/0/text").asString()).contains("Galgenmännchen");
        assertThat(started.at("/structuredContent/message").asString().replaceAll("\\d", ""))
                .isEqualTo(overHttp.replaceAll("\\d", ""));
        assertThat(inTheCurrentRevision("tools/list", "", "Accept-Language", "fr")
                        .toString())
                .contains("Fais un essai.");
    }

    @Test
    void theCurrentRevisionTooListsOnlyAGuestsToolsToAGuest() throws Exception {
        Api creator = Api.newPlayer();
        String challenge =
                creator.post("/hangman/challenges", Map.of("rounds", 1)).path("id");
        String token = creator.post("/hangman/challenges/" + challenge + "/guests", Map.of("name", "model-a"))
                .path("token");

        assertThat(inTheCurrentRevision("tools/list", "", "Authorization", "Bearer " + token)
                        .at("/result/tools"))
                .map(tool -> tool.get("name").asString())
                .contains("next_round", "guess")
                .doesNotContain("start_hangman", "get_advice", "solve_hangman");
    }

    private static JsonNode inTheCurrentRevision(String method, String params, String header, String value)
            throws Exception {
        return json(post(
                BodyPublishers.ofString("""
                {"jsonrpc": "2.0", "id": 1, "method": "%s", "params": {%s
                  "_meta": {"io.modelcontextprotocol/protocolVersion": "2026-07-28",
                            "io.modelcontextprotocol/clientCapabilities": {}}}}""".formatted(method, params)),
                "Content-Type",
                "application/json",
                "MCP-Protocol-Version",
                "2026-07-28",
                "Mcp-Method",
                method,
                "Mcp-Name",
                "start_hangman",
                header,
                value));
    }

    private static HttpResponse<String> post(BodyPublisher body, String... headers) throws Exception {
        HttpRequest.Builder request = request().POST(body);
        return HTTP.send((headers.length == 0 ? request : request.headers(headers)).build(), BodyHandlers.ofString());
    }

    private static HttpRequest.Builder request() {
        return HttpRequest.newBuilder(URI.create(RunningParlour.parlour().url() + "/mcp"));
    }

    private static JsonNode json(HttpResponse<String> response) {
        return JsonMapper.shared().readTree(response.body());
    }
}
