package parlour.contest.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.win;
import static parlour.testing.RunningParlour.parlour;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.contest.challenge.playing.Totals;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class ComparingAgentsApiTest {
    private final Api judge = Api.newPlayer();
    private final Api agent = Api.newPlayer();

    @ParameterizedTest
    @ValueSource(strings = {"/hangman/challenges", "/mastermind/challenges"})
    void theOptionsAndSeedThatItsCreatorSeesMakeItAgain(String path) {
        String challenge =
                begun(judge.post(path, Map.of("rounds", 4, "difficulty", "easy", "seed", "pepper", "timeLimit", 600)));
        JsonNode shown = ok(judge.get(challenge));

        assertThat(row(shown.get("options"), "difficulty", "rounds", "timeLimit"))
                .isEqualTo("easy 4 600");
        String body =
                shown.get("options").asObject().put("seed", row(shown, "seed")).toString();
        String copy =
                begun(judge.request().contentType("application/json").body(body).post(path));
        assertThat(ok(judge.get(copy + "/rounds"))).isEqualTo(ok(judge.get(challenge + "/rounds")));
        assertThat(List.of(
                        agent.post(challenge + "/games"),
                        agent.get(challenge),
                        agent.get(path),
                        Api.anonymous().get(challenge)))
                .noneMatch(answer -> answer.asString().contains("pepper"));
        assertThat(row(json(judge.post(path, Map.of("rounds", 1, "seed", "s".repeat(10_001))), 400), "field"))
                .isEqualTo("seed");
    }

    @Test
    void resultsHaveTheSkillOfEachReviewOnceTheyAreMarked() {
        String challenge = begun(judge.post("/hangman/challenges", Map.of("rounds", 30)));
        String first = begun(agent.post(challenge + "/games"));
        parlour().clock().set(parlour().clock().instant().plusSeconds(100));
        win(agent, first, 1);
        IntStream.range(0, 24).forEach(_ -> giveUp(agent, begun(agent.post(challenge + "/games"))));
        begun(agent.post(challenge + "/games"));

        assertThat(row(ok(judge.get(challenge + "/results")), "marking")).isEqualTo("true");
        JsonNode marked = await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> ok(judge.get(challenge + "/results")),
                        page -> !page.get("marking").asBoolean());

        assertThat(marked.at("/items/0/skill").asInt(-1))
                .isEqualTo(ok(judge.get(first + "/review")).get("skill").intValue());
        assertThat(marked.at("/items/0/seconds").asDouble()).isBetween(100.0, 160.0);
        assertThat(row(marked.at("/items/1"), "skill")).isEqualTo("null");
        assertThat(row(marked.at("/items/25"), "skill", "seconds")).isEqualTo("null null");
    }

    @Test
    void theCsvWaitsForTheMarks() {
        String challenge = begun(judge.post("/mastermind/challenges", Map.of("rounds", 1, "difficulty", "easy")));
        String game = begun(agent.post(challenge + "/games"));
        win(agent, game, 1);

        List<String> lines = judge.request()
                .accept("text/csv")
                .get(challenge + "/results")
                .asString()
                .lines()
                .toList();

        assertThat(lines.getFirst()).endsWith(",gaveUp,skill,seconds");
        assertThat(lines.get(1)).matches(".*,false," + row(ok(judge.get(game + "/review")), "skill") + ",[\\d.]+");
        assertThat(row(ok(judge.get(challenge + "/results")), "marking")).isEqualTo("false");
        assertThat(row(ok(judge.get(challenge)).at("/standings/0"), "wonInterval"))
                .isEqualTo("[0.2065,1.0]");
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0, 1",
        "0, 10, 0, 0.2775",
        "8, 10, 0.4902, 0.9433",
        "10, 10, 0.7225, 1",
        "50, 100, 0.4038, 0.5962"
    })
    void theIntervalIsWilsons(int won, int finished, double low, double high) {
        assertThat(new Totals(finished, won, 0, 0, 0, 0).wonInterval()).containsExactly(low, high);
    }
}
