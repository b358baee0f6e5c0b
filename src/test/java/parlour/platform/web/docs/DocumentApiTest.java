package parlour.platform.web.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(RunningParlour.class)
class DocumentApiTest {

    private static JsonNode document;
    private static List<JsonNode> operations;

    @BeforeAll
    static void read() {
        document =
                JsonMapper.shared().readTree(Api.anonymous().get("/v3/api-docs").asByteArray());
        operations = document.get("paths")
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .toList();
    }

    @Test
    void theGamesComeFirstAndInEachStartingAndGuessing() {
        assertThat(document.get("tags").findValuesAsString("name")).startsWith("Hangman", "Mastermind");
        assertThat(document.get("paths").propertyNames())
                .filteredOn(path -> path.startsWith("/hangman"))
                .startsWith("/hangman", "/hangman/{id}/guesses");
    }

    @Test
    void everyOperationHasASummaryItsOwnIdAndItsErrors() {
        assertThat(operations)
                .extracting(operation -> operation.get("operationId").asString())
                .doesNotHaveDuplicates();
        assertThat(operations).isNotEmpty().allSatisfy(operation -> {
            assertThat(operation.path("summary").asString()).isNotBlank();
            assertThat(operation.get("responses").propertyNames()).contains("400", "429", "503");
        });
    }

    @Test
    void everyParameterIsDescribedAndDefaultsToAValueThatItAllows() {
        List<JsonNode> parameters = operations.stream()
                .flatMap(operation -> operation.path("parameters").valueStream())
                .toList();

        assertThat(parameters).isNotEmpty().allSatisfy(parameter -> {
            JsonNode schema = parameter.get("schema");
            assertThat(parameter.path("description").asString())
                    .as("%s", parameter)
                    .isNotBlank();
            assertThat(schema.get("type").isString()).as("%s", parameter).isTrue();
            if (schema.has("enum") && schema.has("default")) {
                assertThat(schema.get("enum").values()).contains(schema.get("default"));
            }
        });
    }

    @Test
    void everyJsonAnswerHasASchemaWithAName() {
        assertThat(document.get("paths").findValues("application/json"))
                .isNotEmpty()
                .allSatisfy(json -> assertThat(
                                document.at(json.at("/schema/$ref").asString().substring(1))
                                        .has("properties"))
                        .isTrue());
    }

    @Test
    void onlySwaggerUisDocumentOffersAChoiceOfTypes() {
        String results = "/paths/~1hangman~1challenges~1{id}~1results/get/responses/200/content";
        JsonNode everyType = shown("every-type");

        assertThat(document.at(results).propertyNames()).containsExactly("application/json");
        assertThat(everyType.at(results).propertyNames())
                .startsWith("application/json")
                .contains("text/csv");
        assertThat(everyType.get("components")).isEqualTo(document.get("components"));
    }

    @Test
    void swaggerUiOpensOnTheDozenOperationsThatPlay() {
        JsonNode play = shown("play");

        assertThat(play.get("paths").findValuesAsString("operationId")).hasSize(12);
        assertThat(play.get("tags").findValuesAsString("name")).containsExactly("Hangman", "Mastermind", "Service");
        assertThat(play.at("/paths/~1mastermind").propertyNames()).containsExactly("post");
    }

    @Test
    void swaggerUiHasEveryOperationInSectionsThatFollowTheManual() {
        JsonNode all = shown("every-type");
        String challenges = "/paths/~1hangman~1challenges/post/tags/0";

        assertThat(all.get("paths").findValuesAsString("operationId"))
                .containsExactlyInAnyOrderElementsOf(document.get("paths").findValuesAsString("operationId"));
        assertThat(all.get("tags").findValuesAsString("name"))
                .startsWith("Hangman", "Mastermind", "Coach", "Players")
                .containsSubsequence("Groups", "Challenges", "Watching", "Operator");
        assertThat(all.at(challenges).asString()).isEqualTo("Challenges");
        assertThat(document.at(challenges).asString())
                .as("a generated client's class")
                .isEqualTo("Hangman");
    }

    private static JsonNode shown(String group) {
        return JsonMapper.shared()
                .readTree(Api.anonymous().request().get("/v3/api-docs/" + group).asByteArray());
    }

    @Test
    void theSecretIsAlwaysThereAndMayBeNullWhileAnOptionMayBeLeftOut() {
        JsonNode game = document.at("/components/schemas/HangmanGame");

        assertThat(game.get("required").values()).extracting(JsonNode::asString).contains("id", "player", "word");
        assertThat(game.at("/properties/word/type")).hasToString("[\"string\",\"null\"]");
        assertThat(game.at("/properties/letters/items/type")).hasToString("[\"string\",\"null\"]");
        assertThat(document.at("/components/schemas/HangmanOptions").has("required"))
                .isFalse();
    }

    @Test
    void aFieldWhoseNameJavaReservesIsRequiredLikeAnyOther() {
        assertThat(document.at("/components/schemas/ListSummary/required").values())
                .extracting(JsonNode::asString)
                .contains("public");
    }

    @Test
    void everyExampleWorksAsItStands() {
        Api player = Api.newPlayer();
        List<String> tried = new ArrayList<>();
        document.get("paths").forEachEntry((path, item) -> {
            for (JsonNode example : item.at("/post/requestBody/content/application~1json/examples")) {
                String target = path.contains("{id}")
                        ? path.replace("{id}", newIdFor(path, player)).replace("{key}", "user-1")
                        : path;
                if (path.equals("/tokens")) {
                    player.signedInBy(player.post("/players", Map.of("name", "player-one")))
                            .put("/players/me/password", Map.of("password", "correct horse battery"));
                }
                Response answer = player.request()
                        .contentType(ContentType.JSON)
                        .body(example.get("value").toString())
                        .post(target);
                assertThat(answer.statusCode())
                        .as("%s %s: %s", path, example, answer.asString())
                        .isIn(200, 201);
                if (path.equals("/tokens")) {
                    // The database may outlive this run, and the example's name must be free for the next.
                    new Api(player.url(), null, answer.path("token")).delete("/players/me");
                }
                tried.add(path);
            }
        });

        assertThat(tried).contains("/hangman", "/mastermind/{id}/guesses", "/hangman/challenges", "/players");
    }

    private static String newIdFor(String path, Api player) {
        if (path.startsWith("/groups/")) {
            Club club = Club.hostedBy(player);
            club.put("user-1", "Grace");
            return club.id();
        }
        Map<String, ?> options = path.contains("/challenges/") ? Map.of("rounds", 1, "race", true) : Map.of();
        return player.post(path.substring(0, path.indexOf("/{id}")), options).path("id");
    }
}
