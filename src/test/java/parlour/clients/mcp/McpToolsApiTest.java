package parlour.clients.mcp;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import io.restassured.http.ContentType;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(RunningParlour.class)
class McpToolsApiTest {

    private static final JsonMapper JSON = JsonMapper.shared();

    private static Agent agent;

    @BeforeAll
    static void connect() {
        agent = Agent.anonymous();
    }

    @AfterAll
    static void disconnect() {
        agent.close();
    }

    @Test
    void theToolsHaveValidSchemasAndSayWhatTheyChange() {
        List<McpSchema.Tool> tools = agent.client().listTools().tools();

        assertThat(tools)
                .allSatisfy(tool -> assertThat(McpJsonDefaults.getSchemaValidator()
                                .validate(tool.outputSchema(), Map.of("status", "won"))
                                .valid())
                        .isFalse());

        assertThat(tools)
                .hasSize(14)
                .allSatisfy(tool -> assertThat(McpJsonDefaults.getSchemaValidator()
                                .validateSchema(tool.inputSchema())
                                .valid())
                        .isTrue());
        assertThat(tools)
                .filteredOn(tool -> tool.annotations().readOnlyHint())
                .extracting(McpSchema.Tool::name)
                .containsExactly(
                        "get_rules", "get_game", "review_game", "solve_hangman", "solve_mastermind", "get_standings");
        assertThat(tools)
                .filteredOn(tool -> tool.annotations().destructiveHint())
                .extracting(McpSchema.Tool::name)
                .containsExactly("give_up", "get_advice");
        assertThat(tools)
                .filteredOn(tool -> tool.name().equals("guess"))
                .extracting(tool -> tool.inputSchema().get("required"))
                .containsExactly(List.of("game", "id", "guess"));
    }

    @Test
    void anAgentWinsHangmanWithInputAsPeopleTypeIt() {
        String id = id(agent.call("start_hangman", Map.of("word", " Café\n", "difficulty", "EASY")));

        assertThat(agent.call("guess", guess("hangman", id, " E "))
                        .get("progress")
                        .asString())
                .isEqualTo("_ _ _ é");
        assertThat(agent.call("hint", Map.of("id", id)).get("hint").asString()).isIn("c", "a", "f");
        assertThat(agent.call("guess", guess("hangman", id, "cafe"))
                        .get("status")
                        .asString())
                .isEqualTo("won");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hangman", "mastermind"})
    void aResultHoldsWhatHttpAnswersAsJsonAndAsText(String game) {
        String id = id(agent.call("start_" + game, Map.of()));
        String path = "/" + game + "/" + id;

        assertThat(agent.call("get_game", of(game, id)))
                .isEqualTo(JSON.readTree(given().get(path).asString()));
        assertThat(((TextContent)
                                agent.result("get_game", of(game, id)).content().get(0))
                        .text())
                .isEqualToIgnoringNewLines(
                        given().accept("text/plain").get(path).asString());
        assertThat(agent.call("get_rules", Map.of("game", game)))
                .isEqualTo(JSON.readTree(given().get("/" + game + "/rules").asString()));
    }

    @Test
    void theRulesAndTheDailyPuzzleComeInAnotherLanguage() {
        Map<String, Object> spanish = Map.of("game", "hangman", "language", "es");

        assertThat(agent.call("get_rules", spanish).get("alphabet")).hasSize(27);
        assertThat(agent.call("start_daily", spanish).get("language").asString())
                .isEqualTo("es");
        assertThat(code(agent.refusal("get_rules", Map.of("game", "mastermind", "language", "es"))))
                .isEqualTo("invalid-request");
    }

    @Test
    void followingTheCoachWinsMastermindWithFullSkill() {
        JsonNode game = agent.call("start_mastermind", Map.of("code", 3632));
        String id = id(game);
        while (game.get("status").asString().equals("playing")) {
            String best = agent.call("get_advice", of("mastermind", id))
                    .get("suggestion")
                    .asString();
            game = agent.call("guess", guess("mastermind", id, best));
        }

        assertThat(game.get("status").asString()).isEqualTo("won");
        assertThat(agent.call("review_game", of("mastermind", id)).get("skill").asInt())
                .isEqualTo(100);
    }

    @Test
    void theIdThatTheBoardPrintsLeadsToTheGame() {
        String id = id(agent.call("start_hangman", Map.of()));

        assertThat(id(agent.call("get_game", of("hangman", "/hangman/" + id)))).isEqualTo(id);
    }

    @Test
    void aRetryWithItsKeyUsesNoSecondTry() {
        String id = id(agent.call("start_mastermind", Map.of("code", "1234")));
        Map<String, Object> move = Map.of("game", "mastermind", "id", id, "guess", "1122", "idempotencyKey", "k1");

        assertThat(agent.call("guess", move)).isEqualTo(agent.call("guess", move));
        assertThat(agent.call("get_game", of("mastermind", id)).get("remaining").asInt())
                .isEqualTo(11);
        assertThat(code(agent.refusal("give_up", Map.of("game", "mastermind", "id", id, "idempotencyKey", "k1"))))
                .isEqualTo("key-reused");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hangman", "mastermind"})
    void aGameCanHaveATimeLimit(String kind) {
        JsonNode game = agent.call("start_" + kind, Map.of("timeLimit", 600));

        assertThat(Instant.parse(game.get("expiresAt").asString()))
                .isEqualTo(Instant.parse(game.get("createdAt").asString()).plusSeconds(600));
    }

    @Test
    void aBoardFromElsewhereIsSolvedAndAContradictionNamesItsSuspects() {
        List<?> rows = List.of(Map.of("guess", "1111", "exact", 1), Map.of("guess", "1111", "exact", 2));

        assertThat(agent.call("solve_hangman", Map.of("progress", "gard_n")).get("examples"))
                .map(JsonNode::asString)
                .contains("garden");
        assertThat(agent.call("solve_mastermind", Map.of("guesses", rows.subList(0, 1)))
                        .get("candidates")
                        .asInt())
                .isEqualTo(500);
        assertThat(agent.refusal("solve_mastermind", Map.of("guesses", rows)).get("suspects"))
                .map(JsonNode::asInt)
                .containsExactly(1, 2);
    }

    @Test
    void hardModeRefusesAGuessThatCannotBeTheCode() {
        String id = id(agent.call("start_mastermind", Map.of("code", "1234", "hardMode", true)));
        agent.call("guess", guess("mastermind", id, "5555"));

        assertThat(agent.refusal("guess", guess("mastermind", id, "1235"))
                        .get("reason")
                        .asString())
                .isEqualTo("guess.breaks-clue");
    }

    @Test
    void aMoveAfterTheEndIsRefusedWithTheFinishedGame() {
        String id = id(agent.call("start_hangman", Map.of("word", "detective")));
        agent.call("give_up", of("hangman", id));

        JsonNode problem = agent.refusal("guess", guess("hangman", id, "e"));

        assertThat(code(problem)).isEqualTo("game-over");
        assertThat(problem.at("/game/word").asString()).isEqualTo("detective");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"lives\": 2.5}",
                "{\"lives\": 99}",
                "{\"livez\": 3}",
                "{\"difficulty\": 1}",
                "{\"word\": \"a\\u0000b\"}",
                "{\"words\": [\"one\", null]}",
                "{\"word\": \"one\", \"words\": [\"two\"]}"
            })
    void badOptionsGetTheProblemThatHttpGives(String options) {
        String overHttp = given().contentType(ContentType.JSON)
                .body(options)
                .post("/hangman")
                .asString();

        assertThat(agent.refusal("start_hangman", JSON.readValue(options, new TypeReference<>() {})))
                .isEqualTo(JSON.readTree(overHttp));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            get_game   | {"id": "x"}                      | invalid-request | needs the argument 'game'
            get_game   | {"game": "chess", "id": "x"}     | invalid-request | one of hangman, mastermind
            get_game   | {"game": "hangman", "id": "x"}   | not-found       | start_hangman starts
            guess      | {"game": "hangman", "id": "x"}   | invalid-guess   | needs the argument 'guess'
            next_round | {"game": "hangman", "challenge": "x"} | unauthorized | Authorization
            """)
    void aBadCallNamesItsCause(String tool, String arguments, String code, String cause) {
        JsonNode problem = agent.refusal(tool, JSON.readValue(arguments, new TypeReference<>() {}));

        assertThat(code(problem)).isEqualTo(code);
        assertThat(problem.get("detail").asString()).contains(cause).doesNotContain("POST /", "GET /");
    }

    @Test
    void aTokenMakesGamesThePlayersOwn() {
        try (Agent player = Agent.holding(Api.newPlayer().token())) {
            String id = id(player.call("start_daily", Map.of("game", "hangman")));

            assertThat(id(player.call("start_daily", Map.of("game", "hangman"))))
                    .isEqualTo(id);
            assertThat(code(agent.refusal("get_game", of("hangman", id)))).isEqualTo("unauthorized");
        }
    }

    @Test
    void anAgentPlaysAChallengeToItsEnd() {
        String token = Api.newPlayer().token();
        String challenge = given().header("Authorization", "Bearer " + token)
                .formParam("codes", "3632", "1416")
                .post("/mastermind/challenges")
                .path("id");
        Map<String, Object> ofChallenge = Map.of("game", "mastermind", "challenge", challenge);

        try (Agent player = Agent.holding(token)) {
            for (String code : List.of("3632", "1416")) {
                String id = id(player.call("next_round", ofChallenge));
                assertThat(code(player.refusal("get_advice", of("mastermind", id))))
                        .isEqualTo("no-advice");
                player.call("guess", guess("mastermind", id, code));
            }

            assertThat(player.refusal("next_round", ofChallenge).get("detail").asString())
                    .isEqualTo("You have played every round. get_standings has the standings.");
            assertThat(player.call("get_standings", ofChallenge).at("/you/won").asInt())
                    .isEqualTo(2);
        }
    }

    @Test
    void aGuestIsShownAndAllowedOnlyTheToolsThatPlayItsChallenge() {
        Api creator = Api.newPlayer();
        Map<String, Object> terms = Map.of("words", List.of("cat"), "maxHints", 1, "timeLimit", 600, "open", false);
        String challenge = creator.post("/hangman/challenges", terms).path("id");
        String another =
                creator.post("/hangman/challenges", Map.of("rounds", 1)).path("id");
        String token = creator.post("/hangman/challenges/" + challenge + "/guests", Map.of("name", "model-a"))
                .path("token");
        Map<String, Object> own = Map.of("game", "hangman", "challenge", challenge);

        try (Agent guest = Agent.holding(token)) {
            String round = id(guest.call("next_round", own));
            guest.call("hint", Map.of("id", round));
            guest.call("guess", guess("hangman", round, "cat"));
            guest.call("review_game", of("hangman", round));

            assertThat(guest.call("get_standings", own).at("/you/won").asInt()).isOne();
            assertThat(guest.client().listTools().tools())
                    .extracting(McpSchema.Tool::name)
                    .containsExactlyInAnyOrder(
                            "guess", "hint", "give_up", "get_game", "review_game", "next_round", "get_standings");
            assertThat(List.of(
                            guest.refusal("start_hangman", Map.of()),
                            guest.refusal("solve_hangman", Map.of("progress", "c__")),
                            guest.refusal("get_game", of("hangman", id(agent.call("start_hangman", Map.of())))),
                            guest.refusal("next_round", Map.of("game", "hangman", "challenge", another)),
                            guest.refusal("get_standings", Map.of("game", "hangman", "challenge", another))))
                    .map(problem -> problem.get("status").asInt())
                    .containsOnly(403);
        }
    }

    private static Map<String, Object> of(String game, String id) {
        return Map.of("game", game, "id", id);
    }

    private static Map<String, Object> guess(String game, String id, String guess) {
        return Map.of("game", game, "id", id, "guess", guess);
    }

    private static String id(JsonNode game) {
        return game.get("id").asString();
    }

    private static String code(JsonNode problem) {
        return problem.get("code").asString();
    }
}
