package parlour.play.coaching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.Json;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

/** A caller's own word need not be in the coach's list, whether or not it happens to be. */
@ExtendWith(RunningParlour.class)
class OwnWordApiTest {
    private final Api nobody = Api.anonymous();

    @ParameterizedTest
    @ValueSource(strings = {"Emily", "Paris", "Schmetterling", "detective"})
    void theCoachClaimsNothingAndGivesNoMarks(String word) {
        String game = nobody.newGame("hangman", Map.of("word", word, "lives", 26));

        while (nobody.get(game).path("status").equals("playing")) {
            JsonNode advice = Play.ok(nobody.post(game + "/advice"));
            assertThat(Play.row(advice, "optimal", "listed")).isEqualTo("false false");
            assertThat(Play.row(advice, "message")).contains("ordinary words").doesNotContainPattern("\\d");
            nobody.guess(game, Play.row(advice, "suggestion"));
        }

        Json.assertFields(nobody.get(game + "/review"), "listed: false, skill: null, luck: null");
        assertThat(Play.text(nobody, game + "/review"))
                .contains("ordinary words")
                .doesNotContainPattern("\\d");
    }
}
