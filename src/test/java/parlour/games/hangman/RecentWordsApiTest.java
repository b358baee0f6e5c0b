package parlour.games.hangman;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Api;
import parlour.testing.Json;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class RecentWordsApiTest {

    /** The last pool has over 100 words, so 50 games are remembered; by chance alone it would repeat several. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            difficulty: 'easy', category: 'birds'                     | 1
            difficulty: 'easy', category: 'birds'                     | 4
            language: 'es', difficulty: 'hard', category: 'animales'  | 1
            language: 'fr', difficulty: 'hard', maxLength: 4          | 8
            """)
    void aPlayerMeetsNoWordAgainWithinFiftyGamesOrHalfThePool(String fields, int atOnce) {
        Api player = Api.newPlayer();
        Map<String, Object> options = Json.fields(fields);
        int source = player.request().queryParams(options).get("/hangman/words").path("count");
        int remembered = Math.min(50, source / 2);

        List<String> met = new ArrayList<>();
        while (met.size() < remembered + 20) {
            List<String> ids = atOnce == 1
                    ? List.of(player.post("/hangman", options).<String>path("id"))
                    : player.post("/hangman/batch", Map.of("count", atOnce, "options", options))
                            .path("items.id");
            ids.forEach(id -> met.add(player.post("/hangman/" + id + "/give-up").path("word")));
        }

        assertThat(remembered).isGreaterThan(1);
        for (int game = 1; game < met.size(); game++) {
            assertThat(met.subList(Math.max(0, game - remembered), game)).doesNotContain(met.get(game));
        }
    }
}
