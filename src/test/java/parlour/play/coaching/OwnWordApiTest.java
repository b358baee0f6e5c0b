package parlour.play.coaching;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
    @CsvSource({"ru, кошка, я, к", "ar, مدرسة, ب, م", "hi, किताब, म, क", "en, γάτα, ω, γ", "ja, カメラ, ね, か"})
    void whereTheCoachKnowsNothingItSaysSo(String language, String word, String miss, String hit) {
        String game = nobody.newGame("hangman", Map.of("word", word, "language", language));
        nobody.guess(game, miss);
        nobody.guess(game, hit);

        Response advice = nobody.post(game + "/advice");
        nobody.post(game + "/give-up");
        Response review = nobody.get(game + "/review");

        Api.assertProblem(advice, 409, "no-advice");
        assertThat(advice.<String>path("reason")).isEqualTo("coach.unknown-letters");
        Json.assertFields(review, "listed: false, skill: null, luck: null");
        assertThat(review.<List<String>>path("moves.guess")).containsExactly(miss, hit);
        assertThat(review.<List<String>>path("moves.best")).containsExactly(null, null);
        assertThat(Play.text(nobody, game + "/review").strip())
                .isEqualTo(review.path("summary"))
                .contains("knows no words");
    }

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
