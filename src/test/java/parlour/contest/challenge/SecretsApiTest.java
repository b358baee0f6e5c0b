package parlour.contest.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.testing.Api.assertProblem;

import io.restassured.response.Response;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class SecretsApiTest {
    private static final Api CREATOR = Api.newPlayer();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "café\nice cream\nZoë",
                "café\r\nice cream\r\nZoë\r\n",
                "café\rice cream\rZoë",
                "\n\ncafé\n \n\nice cream\nZoë\n\n",
                "\uFEFF café\t\n\u00a0ice \u00a0cream \nZoë\u200b",
                "cafe\u0301\nice cream\nZoe\u0308"
            })
    void aPastedListGivesTheSameChallengeAsACleanOne(String list) {
        assertThat(secretsOf(create("hangman", Map.of("list", list)))).containsExactly("café", "ice cream", "Zoë");
    }

    @Test
    void aListComesAsAFormToo() {
        assertThat(secretsOf(CREATOR.request().formParam("list", "1234\r\n6611").post("/mastermind/challenges")))
                .containsExactly("1234", "6611");
        assertThat(secretsOf(create("mastermind", Map.of("list", "Codes:\n1. 1234\n2. 6611"))))
                .containsExactly("1234", "6611");
        assertThat(secretsOf(CREATOR.request().formParam("words", "one", "two").post("/hangman/challenges")))
                .containsExactly("one", "two");
    }

    static Stream<Arguments> refused() {
        return Stream.of(
                Arguments.of("hangman", Map.of("list", "one\n\n123\nfour"), "Entry 3 of the list"),
                Arguments.of("hangman", Map.of("list", "one\ntw\u0007o"), "line 2"),
                Arguments.of("mastermind", Map.of("list", "1234\n1122\t6655"), "Entry 2 of the list"),
                Arguments.of("hangman", Map.of("words", List.of("?", "two")), "Entry 1 of the list"),
                Arguments.of("hangman", Map.of("words", List.of("one", "x".repeat(101))), "Entry 2 of the list"),
                Arguments.of("hangman", Map.of("words", Arrays.asList("one", null)), "words"),
                Arguments.of("hangman", Map.of("list", " \r\n"), "1 to 10000 entries"),
                Arguments.of("hangman", Map.of("list", "a\n".repeat(10_001)), "1 to 10000 entries"),
                Arguments.of("hangman", Map.of("rounds", 0), "'rounds'"),
                Arguments.of("hangman", Map.of("rounds", 10_001), "'rounds'"),
                Arguments.of("hangman", Map.of("rounds", 1, "list", "one"), "exactly one of"),
                Arguments.of("hangman", Map.of("title", "Empty"), "exactly one of"),
                Arguments.of("hangman", Map.of("rounds", 1, "title", "x".repeat(101)), "'title'"),
                Arguments.of("hangman", Map.of("rounds", 1, "language", "fi"), "'language'"),
                Arguments.of("hangman", Map.of("rounds", 1, "category", "moons"), "'category'"),
                Arguments.of("mastermind", Map.of("codes", List.of("1234", "12345")), "Entry 2 of the list"),
                Arguments.of("mastermind", Map.of("codes", List.of("1237")), "Entry 1 of the list"),
                Arguments.of("mastermind", Map.of("list", "1234\n1122", "repeats", false), "Entry 2 of the list"));
    }

    @ParameterizedTest(name = "{0}: {2}")
    @MethodSource("refused")
    void whatCannotBePlayedIsNamed(String kind, Map<String, ?> options, String named) {
        Response answer = create(kind, options);

        assertProblem(answer, 400, "invalid-request");
        assertThat(row(json(answer, 400), "detail")).contains(named);
    }

    @Test
    void theServiceRepeatsNoSecretUntilItHasUsedThemAll() {
        List<String> codes = secretsOf(create("mastermind", Map.of("rounds", 6, "length", 1, "colors", 3)));

        assertThat(codes.subList(0, 3)).containsExactlyInAnyOrder("1", "2", "3");
        assertThat(codes.subList(3, 6)).containsExactlyInAnyOrder("1", "2", "3");
    }

    @Test
    void aSeedRepeatsAChallenge() {
        Map<String, ?> options = Map.of("rounds", 3, "seed", "benchmark");

        assertThat(secretsOf(create("hangman", options))).isEqualTo(secretsOf(create("hangman", options)));
    }

    @Test
    void aChallengeCanHaveTenThousandRounds() {
        assertThat(row(json(create("hangman", Map.of("rounds", 10_000)), 201), "rounds"))
                .isEqualTo("10000");
    }

    private static Response create(String kind, Map<String, ?> options) {
        return CREATOR.post("/" + kind + "/challenges", options);
    }

    private static List<String> secretsOf(Response created) {
        String challenge = begun(created);
        for (int left = json(created, 201).get("rounds").asInt(); left > 0; left--) {
            giveUp(CREATOR, begun(CREATOR.post(challenge + "/games")));
        }
        return rows(ok(CREATOR.get(challenge + "/results")).get("items"), "secret");
    }
}
