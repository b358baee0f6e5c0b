package parlour.contest.standings;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.goToUnusedMonday;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.record;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.start;
import static parlour.people.account.Play.win;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class PointsApiTest {
    private final Api player = Api.newPlayer();

    @ParameterizedTest
    @CsvSource({
        "hangman, easy, 0, 12",
        "hangman, medium, 2, 20",
        "hangman, hard, 0, 36",
        "hangman, hard, 3, 27",
        "mastermind, easy, 3, 9",
        "mastermind, medium, 3, 18",
        "mastermind, hard, 1, 33"
    })
    void harderAndCleanerWinsEarnMore(String kind, String difficulty, int wrong, int points) {
        JsonNode end = win(player, player.newGame(kind, Map.of("difficulty", difficulty)), wrong);

        assertThat(row(end, "ranked", "points")).isEqualTo("true " + points);
        assertThat(record(player, kind).get("points").asInt()).isEqualTo(points);
    }

    static Stream<Arguments> arranged() {
        return Stream.of(
                Arguments.of("hangman", Map.of("word", "detective", "difficulty", "hard")),
                Arguments.of("hangman", Map.of("words", List.of("cat", "dog"))),
                Arguments.of("hangman", Map.of("seed", "known")),
                Arguments.of("hangman", Map.of("seed", "")),
                Arguments.of("hangman", Map.of("difficulty", "hard", "lives", 6)),
                Arguments.of("mastermind", Map.of("code", "1234")),
                Arguments.of("mastermind", Map.of("seed", "known")),
                Arguments.of("mastermind", Map.of("difficulty", "hard", "length", 1)),
                Arguments.of("mastermind", Map.of("colors", 2)),
                Arguments.of("mastermind", Map.of("repeats", false)),
                Arguments.of("mastermind", Map.of("maxGuesses", 100)));
    }

    @ParameterizedTest
    @MethodSource("arranged")
    void aGameThatThePlayerArrangedCountsInTheRecordButEarnsNothing(String kind, Map<String, ?> options) {
        assertEarnsNothing(kind, player.newGame(kind, options));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hangman", "mastermind"})
    void aDailyPuzzleEarnsNothing(String kind) {
        assertEarnsNothing(kind, begun(player.post("/" + kind + "/daily")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hangman", "mastermind"})
    void aRoundOfAChallengeEarnsNothing(String kind) {
        String challenge = begun(player.post("/" + kind + "/challenges", Map.of("rounds", 1)));

        assertEarnsNothing(kind, begun(player.post(challenge + "/games")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hangman", "mastermind"})
    void anAdvisedGameEarnsNothing(String kind) {
        String game = start(player, kind);
        ok(player.post(game + "/advice"));

        assertEarnsNothing(kind, game);
    }

    @Test
    void aLossEarnsNothing() {
        assertThat(row(giveUp(player, start(player, "hangman")), "ranked", "points"))
                .isEqualTo("true 0");
    }

    @Test
    void aCategoryHalvesThePoints() {
        String game = player.newGame("hangman", Map.of("difficulty", "hard", "category", "jobs"));

        assertThat(row(win(player, game, 1), "points")).isEqualTo("17");
    }

    @Test
    void aHintCostsTwoFaultsUntilMostOfTheWordIsHintedAndThenEverything() {
        for (int hints = 1; hints <= 7; hints++) {
            String game = player.newGame("hangman", Map.of("difficulty", "easy"));
            JsonNode state = ok(player.get(game));
            while (state.get("hints").size() < hints && row(state, "status").equals("playing")) {
                state = ok(player.post(game + "/hints"));
            }
            long hidden =
                    state.get("letters").valueStream().filter(JsonNode::isNull).count();
            int expected = 2 * hidden < state.get("letters").size() ? 0 : Math.max(1, 12 - 2 * hints);

            assertThat((hidden == 0 ? state : win(player, game, 0))
                            .get("points")
                            .asInt())
                    .isEqualTo(expected);
        }
    }

    private void assertEarnsNothing(String kind, String game) {
        goToUnusedMonday();

        assertThat(row(win(player, game, 0), "ranked", "points")).isEqualTo("false 0");
        assertThat(row(record(player, kind), "won", "points")).isEqualTo("1 0");
        assertThat(ok(player.get("/leaderboards/" + kind + "?period=day")).get("items"))
                .isEmpty();
    }
}
