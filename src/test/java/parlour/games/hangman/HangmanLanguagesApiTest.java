package parlour.games.hangman;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.Json.assertFields;
import static parlour.testing.Json.fields;

import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import parlour.words.catalogue.Catalogue;

@ExtendWith(RunningParlour.class)
class HangmanLanguagesApiTest {

    private final Api api = Api.anonymous();

    static List<String> languages() {
        return Catalogue.languages();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void aGameIsDealtFromItsLanguagesCatalogueAndTheCoachWinsIt(String language) {
        Response rules = api.get("/hangman/rules?language=" + language);
        String category = rules.path("categories[0]");
        List<String> alphabet = rules.path("alphabet");
        String game = api.newGame("hangman", Map.of("language", language, "category", category, "seed", "1"));
        assertThat(api.get(game).<List<String>>path("alphabet")).isEqualTo(alphabet);

        Response last;
        do {
            String advice = api.post(game + "/advice").path("suggestion");
            assertThat(alphabet).contains(advice);
            last = api.guess(game, advice);
        } while (last.path("status").equals("playing"));

        assertFields(last, "status: 'won', catalogue: true, language: '" + language + "'");
        assertThat(words(Map.of("language", language, "category", category, "difficulty", "medium")))
                .contains(last.<String>path("word"));
        assertThat(api.get(game + "/review").<List<Integer>>path("moves.skill")).containsOnly(100);
        assertThat(rules.<List<String>>path("languages")).isEqualTo(languages());
    }

    @ParameterizedTest
    @MethodSource("languages")
    void aChallengeDrawsItsRoundsFromThatCatalogue(String language) {
        Api player = Api.newPlayer();
        String challenge = player.post("/hangman/challenges", Map.of("rounds", 3, "language", language, "minLength", 8))
                .path("id");

        String round =
                player.post("/hangman/challenges/" + challenge + "/games").path("id");

        assertThat(words(Map.of("language", language, "minLength", 8)))
                .contains(player.post("/hangman/" + round + "/give-up").<String>path("word"));
    }

    @ParameterizedTest
    @CsvSource({"es-MX, es", "DE_ch, de", "de-Cyrl, de"})
    void aRegionOrScriptHasItsLanguagesCatalogueAndCoach(String tag, String language) {
        String game = api.newGame("hangman", Map.of("language", tag));

        assertThat(api.post(game + "/advice").<Integer>path("candidates")).isPositive();
        assertThat(words(Map.of("language", language)))
                .contains(api.post(game + "/give-up").<String>path("word"));
    }

    @Test
    void aLanguageWithNoCatalogueStillHasAnAlphabet() {
        Response rules = api.get("/hangman/rules?language=ru");

        assertFields(rules, "language: 'ru', categories: []");
        assertThat(rules.<List<String>>path("alphabet")).hasSize(33).startsWith("а", "б");
        assertProblem(api.get("/hangman/words?language=ru"), 400, "invalid-request");
        assertProblem(api.get("/hangman/rules?language=russian"), 400, "invalid-request");
    }

    @Test
    void aCategoryIsFoundWithoutItsCapitalsAndAccents() {
        assertFields(api.post("/hangman", fields("language: 'de', category: 'KORPER'")), "category: 'körper'");
    }

    @ParameterizedTest
    @CsvSource({"en, привет, п, ltr", "he, שלום, ש, rtl", "en, قطة, ق, rtl", "zh, 熊猫, 猫, ltr"})
    void aGameSaysWhichKeysToShowAndWhichWayToRead(String language, String word, String key, String direction) {
        String game = api.newGame("hangman", Map.of("word", word, "language", language));
        List<String> alphabet = api.get(game).path("alphabet");

        assertThat(alphabet).contains(key).doesNotContain("a").hasSizeGreaterThan(20);
        assertThat(api.request().accept("text/plain").get(game).asString()).contains(String.join(" ", alphabet));
        Response answer = api.guess(game, key);
        assertFields(answer, "incorrect: 0, direction: '" + direction + "'");
        assertThat(answer.<List<String>>path("alphabet")).isEqualTo(alphabet);
    }

    @Test
    void aPictureShowsOnlyAtTheEnd() {
        List<Response> ends = IntStream.range(0, 5)
                .mapToObj(
                        seed -> api.newGame("hangman", Map.of("language", "es", "category", "animales", "seed", seed)))
                .peek(game -> assertFields(api.get(game), "picture: null"))
                .map(game -> api.post(game + "/give-up"))
                .toList();

        Catalogue spanish = Catalogue.load("es");
        assertThat(ends)
                .allSatisfy(end -> assertThat(end.<String>path("picture"))
                        .isEqualTo(spanish.find(end.path("word")).orElseThrow().picture()))
                .anySatisfy(end -> assertThat(end.<String>path("picture")).isNotBlank());
    }

    private List<String> words(Map<String, ?> query) {
        return api.request().queryParams(query).get("/hangman/words").path("words");
    }
}
