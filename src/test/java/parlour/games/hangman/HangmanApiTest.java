package parlour.games.hangman;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.Json.assertFields;
import static parlour.testing.Json.body;
import static parlour.testing.Json.fields;

import io.restassured.response.Response;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class HangmanApiTest {

    private final Api api = Api.anonymous();

    @Test
    void aGameIsPlayedFromCreationToAWin() {
        Response created = api.post("/hangman", Map.of("word", "detective"));
        String game = created.header("Location");
        assertThat(created.statusCode()).isEqualTo(201);
        assertThat(game).isEqualTo("/hangman/" + created.path("id"));
        assertFields(created, """
                status: 'playing', difficulty: 'medium', progress: '_ _ _ _ _ _ _ _ _', lives: 6, remaining: 6,
                guesses: [], word: null, player: null, ranked: false, points: 0, seed: null, finishedAt: null""");

        assertFields(api.guess(game, "a"), "correct: false, repeated: false, incorrect: 1, remaining: 5");
        assertFields(api.guess(game, " T\r\n"), """
                correct: true, repeated: false, progress: '_ _ t _ _ t _ _ _', guesses: ['a', 't'], misses: ['a'],
                letters: [null, null, 't', null, null, 't', null, null, null]""");
        assertFields(api.guess(game, "A"), "correct: false, repeated: true, incorrect: 1, guesses: ['a', 't']");
        assertFields(api.guess(game, "t"), "correct: true, repeated: true");

        Response won = api.guess(game, "Detective");
        assertFields(won, "correct: true, status: 'won', progress: 'detective', word: 'detective', definition: null");
        assertThat(won.<String>path("message")).contains("won", "detective", "again");
        assertThat(won.<String>path("finishedAt")).isNotNull();
        assertThat(body(won)).containsAllEntriesOf(body(api.get(game)));
    }

    @Test
    void theSixthMissIsANormalAnswerThatLoses() {
        String game = api.newGame("hangman", Map.of("word", "detective"));
        Stream.of("b", "z", "y", "e", "w", "k").forEach(letter -> api.guess(game, letter));
        assertFields(api.get(game), "status: 'playing', incorrect: 5, progress: '_ e _ e _ _ _ _ e'");

        Response lost = api.guess(game, "q");

        assertFields(lost, "correct: false, status: 'lost', remaining: 0, progress: 'detective', word: 'detective'");
        assertThat(lost.<String>path("message")).contains("lost", "detective", "again");
    }

    @Test
    void aGameSaysWhatItsNextHintWouldCost() {
        String game = api.newGame("hangman", Map.of("word", "detective", "maxHints", 2));

        assertFields(api.get(game), "hintCost: 0");
        assertFields(api.post(game + "/hints"), "hintCost: 1");
        assertFields(api.post(game + "/hints"), "hintCost: null, status: 'playing'");
        assertFields(api.post("/hangman", Map.of("maxHints", 0)), "hintCost: null");
        assertFields(api.post(api.newGame("hangman", Map.of()) + "/give-up"), "hintCost: null");
    }

    @Test
    void aHintThatWouldCostMoreThanWasAgreedIsRefusedButItsRetryIsAnswered() {
        String game = api.newGame("hangman", Map.of("word", "detective", "shared", true));
        Response free = freeHint(game, "first");
        String before = api.get(game).asString();

        Response tooLate = freeHint(game, "second");

        assertFields(free, "incorrect: 0");
        assertProblem(tooLate, 409, "no-hints");
        assertThat(body(tooLate))
                .containsAllEntriesOf(fields("reason: 'hint.costs-more', field: 'maxCost', args: {cost: 1}"));
        assertThat(freeHint(game, "first").asString()).isEqualTo(free.asString());
        assertProblem(api.post(game + "/hints", Map.of("maxCost", -1)), 400, "invalid-request");
        assertThat(api.get(game).asString()).isEqualTo(before);
        assertFields(api.post(game + "/hints", Map.of("maxCost", 1)), "incorrect: 1");
    }

    private Response freeHint(String game, String key) {
        return api.request()
                .header("Idempotency-Key", key)
                .formParam("maxCost", 0)
                .post(game + "/hints");
    }

    @Test
    void theFirstHintIsFreeAndTheSecondCostsALife() {
        String game = api.newGame("hangman", Map.of("word", "detective"));

        Response first = api.post(game + "/hints");
        Response second = api.post(game + "/hints");

        String letter = first.path("hint");
        assertFields(first, "incorrect: 0, guesses: []");
        assertThat(first.<String>path("progress").replace(" ", ""))
                .isEqualTo("detective".replaceAll("[^" + letter + "]", "_"));
        assertFields(second, "incorrect: 1, misses: [], hints: ['%s', '%s']".formatted(letter, second.path("hint")));
        assertFields(api.guess(game, letter), "repeated: true, incorrect: 1, guesses: []");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            word: 'schön'                      | o       | _ _ _ ö _
            word: 'scho\\u0308n'               | Ö       | _ _ _ ö _
            word: 'mañana', language: 'es'     | n       | _ _ _ _ n _
            word: 'MİLLÎ', language: 'tr'      | i       | _ İ _ _ Î
            word: 'Élève', strictAccents: true | e       | _ _ _ _ e
            word: 'Low-Level 9000'             | l       | L _ _ - L _ _ _ l   9 0 0 0
            word: '한국어', language: 'ko'      | 국      | _ 국 _
            word: 'ice cream'                  | ICE CREAM | ice cream
            """)
    void anyAlphabetSurvivesTheRoundTripThroughStorage(String options, String guess, String progress) {
        String game = api.newGame("hangman", fields(options));

        assertFields(api.guess(game, guess), "correct: true");
        assertFields(api.get(game), "progress: '" + progress + "'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "guess: null",
                "guess: ''",
                "guess: 1",
                "guess: 'ab'",
                "guess: 'д'",
                "guess: 'детективы'",
                "guess: ['a']",
                "guess: true"
            })
    void anInvalidGuessCostsNothing(String guess) {
        String game = api.newGame("hangman", Map.of("word", "detective"));
        String before = api.get(game).asString();

        assertProblem(api.post(game + "/guesses", fields(guess)), 400, "invalid-guess");
        assertThat(api.get(game).asString()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gallows", "snowman"})
    void theFigureIsACacheableSvgThatNeedsNoToken(String figure) {
        Api player = Api.newPlayer();
        String game = player.newGame("hangman", Map.of("word", "cat", "figure", figure));
        String before = player.get(game).path("figureUrl");
        String after = player.guess(game, "z").path("figureUrl");

        Response svg = api.get(after);

        assertThat(svg.contentType()).startsWith("image/svg+xml");
        assertThat(svg.header("Cache-Control")).contains("max-age", "public");
        assertThat(svg.asString())
                .contains("<svg", figure)
                .isNotEqualTo(api.get(before).asString());
    }

    @Test
    void aGameIsPlayedWithFormsAndReadAsText() {
        String game = api.request()
                .formParam("words", "ice, cream", "Ice, cream")
                .formParam("category", "food")
                .formParam("lives", "3")
                .post("/hangman")
                .header("Location");

        assertThat(textAfter(game, "z"))
                .contains(game, "food", "Misses:   z", "2 of 3", api.get(game).path("figure"));
        assertThat(textAfter(game, "É")).contains("_ _ e ,   _ _ e _ _", "\"é\"");
        assertThat(textAfter(game, "ice cream")).contains("won", "ce, cream").endsWith("\n");
    }

    private String textAfter(String game, String guess) {
        return api.request()
                .accept("text/plain")
                .contentType("application/x-www-form-urlencoded; charset=UTF-8")
                .formParam("guess", guess)
                .post(game + "/guesses")
                .asString();
    }
}
