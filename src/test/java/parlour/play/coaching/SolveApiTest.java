package parlour.play.coaching;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.games.Refusals.assertRefused;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.Json.assertFields;
import static parlour.testing.Json.body;
import static parlour.testing.Json.fields;

import io.restassured.response.Response;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class SolveApiTest {
    private static final String KNUTHS_ROWS = """
            guesses: [{guess: '1122', exact: 1}, {guess: 1344, misplaced: 1}, {guess: '3526', exact: 1, misplaced: 2}]""";

    private final Api nobody = Api.anonymous();

    @Test
    void knuthsExampleLeavesSevenCodes() {
        Response solved = solve("mastermind", KNUTHS_ROWS);

        assertFields(solved, "candidates: 7, optimal: true, listed: true");
        assertThat(solved.<List<String>>path("examples")).hasSize(7).contains("3632");
    }

    @Test
    void withNoBodyItOpensOnTheClassicBoard() {
        Response solved = nobody.post("/mastermind/solve");

        assertFields(solved, "suggestion: '1123', candidates: 1296");
        assertThat(solved.<List<String>>path("examples")).hasSize(10);
    }

    @Test
    void aFormGivesEachRowAsThreeNumbersAndTheAnswerComesAsText() {
        String answer = nobody.request()
                .accept("text/plain")
                .header("Accept-Language", "es")
                .formParam("guesses", "1122,1,0", "1344 0 1", "3526, 1, 2", "1462,1,1")
                .post("/mastermind/solve")
                .asString();

        assertThat(answer)
                .startsWith("Prueba con «3632». Queda 1 solución posible")
                .endsWith("Por ejemplo: 3632.\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            3632  | length: 4                                        | 1111 2345
            3632  | hardMode: true                                   | 1122 1344
            80912 | length: 5, colors: 10                            | 12345 67890 11223
            0912  | colors: 10, repeats: false, hardMode: true       | 0123 0214
            """)
    void mastermindGetsTheAdviceOfAGameWithTheSameRows(String code, String board, String guesses) {
        String game = nobody.newGame("mastermind", fields(board + ", code: '" + code + "'"));
        for (String guess : guesses.split(" ", -1)) {
            nobody.guess(game, guess).then().statusCode(200);
        }
        var position = new HashMap<String, Object>(fields(board));
        position.put("guesses", nobody.get(game).path("guesses"));

        assertThat(body(nobody.post("/mastermind/solve", position)))
                .containsKey("examples")
                .containsAllEntriesOf(body(nobody.post(game + "/advice")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '1111,0,0', '2222,1,0', '1111,2,0'             | [1, 3] | row 1 or 3
            '1111,0,1'                                     | [1]    | row 1.
            '1234,4,0', '1256,0,0'                         | [1, 2] | row 1 or 2
            '1111,0,0', '1111,1,0', '2222,0,0', '2222,1,0' | []     | every row
            """)
    void aContradictionNamesTheRowsToLookAtAgain(String rows, String suspects, String detail) {
        Response refused = solve("mastermind", "guesses: [" + rows + "]");

        assertProblem(refused, 422, "contradiction");
        assertRefused(refused, "field: 'guesses', suspects: " + suspects);
        assertThat(refused.<String>path("detail")).contains(detail);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {guess: '1234', exact: 3, misplaced: 1}          | invalid-request | 3 in the right place and 1 in a wrong
            {guess: '1234', exact: 2, misplaced: 3}          | invalid-request | No guess
            {guess: '1234', exact: -1}                       | invalid-request | No guess
            {guess: '1234', exact: 2147483647, misplaced: 2} | invalid-request | No guess
            {guess: '1234'}                                  | invalid-request | needs its clue
            '1234 +-'                                        | invalid-request | needs its clue
            {exact: 1}                                       | invalid-request | 'guess'
            {guess: '123', exact: 1}                         | invalid-guess   | exactly 4
            {guess: '1237', exact: 1}                        | invalid-guess   | 1 to 6
            """)
    void aRowThatCannotBeIsRefusedByItsNumber(String row, String code, String cause) {
        Response refused = solve("mastermind", "guesses: ['1122,1,0', " + row + "]");

        assertProblem(refused, 400, code);
        assertThat(refused.<Integer>path("args.row")).isEqualTo(2);
        assertThat(refused.<String>path("detail")).startsWith("Row 2").contains(cause);
    }

    @Test
    void aRowsFaultCanBeWordedWithoutItsSentence() {
        assertThat(solve("mastermind", "guesses: ['1234,3,1']").<Map<String, Object>>path("args"))
                .containsAllEntriesOf(fields("row: 1, cause: 'solve.impossible-clue', exact: 3, misplaced: 1"));
    }

    @Test
    void whatIsPastALimitOrUnknownIsRefused() {
        assertProblem(solve("mastermind", "length: 6, colors: 7"), 422, "board-too-large");
        assertRefused(solve("mastermind", "length: 11"), "status: 400, field: 'length'");
        assertRefused(
                solve("mastermind", "guesses: [{guess: '1122', exact: 1, black: 1}]"), "status: 400, field: 'black'");
        assertRefused(
                nobody.post("/mastermind/solve", Map.of("guesses", Collections.nCopies(101, "1122,1,0"))),
                "status: 400, reason: 'solve.too-many'");
    }

    @ParameterizedTest
    @CsvSource({
        "en, detective, t a o",
        "en, Ice cream, e z",
        "en, jack-o'-lantern, a",
        "en, bake, a e cake",
        "es, mañana, a n o",
        "fr, élève, e s",
        "fr, œuvre, o i",
        "de, Straße, s e n"
    })
    void hangmanGetsTheAdviceOfAGameThatShowsTheSame(String language, String word, String guesses) {
        String game = nobody.newGame("hangman", Map.of("word", word, "language", language));
        for (String guess : guesses.split(" ", -1)) {
            nobody.guess(game, guess).then().statusCode(200);
        }
        Response shown = nobody.get(game);
        String progress = shown.path("progress");
        Map<String, Object> advice = body(nobody.post(game + "/advice"));

        for (String typed : List.of(progress, progress.replaceAll(" (.)", "$1"))) {
            Response solved = nobody.post(
                    "/hangman/solve",
                    Map.of("progress", typed, "misses", shown.<List<String>>path("misses"), "language", language));

            assertThat(body(solved)).as(typed).containsAllEntriesOf(advice);
            assertThat(solved.<List<String>>path("examples")).hasSize(Math.min(10, solved.<Integer>path("candidates")));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "progress: '_ E T E _ T _ _ E', misses: ['A', 'o', 'á']",
                "progress: ' _  e  t  e  _  t  _  _  e ', misses: ['o', 'a']",
                "progress: '_ et e _ t _ _ e', misses: ['a', 'o'], language: 'EN-gb'"
            })
    void aWordIsReadHoweverItIsTyped(String position) {
        Response clean = solve("hangman", "progress: '_ete_t__e', misses: ['a', 'o']");

        assertThat(clean.<List<String>>path("examples")).contains("detective");
        assertThat(body(solve("hangman", position))).isEqualTo(body(clean));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ___   | aei     | 'a', 'e', 'i'
            ____  | aeio    | 'a', 'e', 'i', 'o'
            _____ | a, e, i | 'a', 'e', 'i'
            _____ | cake    | 'c', 'a', 'k', 'e'
            ____  | ``      | ``
            ____  | cake    | 'cake', 'CAKE'
            _a_   | cat     | 'cat', 'CAT'
            ____  | seee    | 'seee', 'SEEE'
            """)
    void oneTextHoldsAllTheMissesUnlessItIsAWord(String progress, String typed, String misses) {
        Response solved = nobody.request()
                .formParams("progress", progress, "misses", typed)
                .post("/hangman/solve");

        assertThat(body(solved))
                .containsKey("suggestion")
                .isEqualTo(body(solve("hangman", "progress: '" + progress + "', misses: [" + misses + "]")));
    }

    @Test
    void aLetterThatMayHaveShownALigatureIsNotAskedForAgain() {
        Response solved = solve("hangman", "progress: '_œ__', language: 'fr'");

        assertThat(solved.<List<String>>path("examples")).contains("cœur");
        assertThat(solved.<String>path("suggestion")).isNotIn("o", "e");
    }

    @Test
    void aWordThatIsInNoCatalogueStillGetsALetterAfterTheLastLife() {
        Response solved = solve("hangman", "progress: 'zz_zz', misses: ['a', 'e', 'i', 'o', 'u', 'y', 'r']");

        assertFields(solved, "candidates: 0, examples: []");
        assertThat(solved.<String>path("suggestion")).matches("[a-z&&[^aeiouyrz]]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            misses: ['a']                        | status: 400, reason: 'field.missing', field: 'progress'
            progress: ''                         | status: 400, reason: 'solve.no-blank'
            progress: 'c?t'                      | status: 400, reason: 'solve.no-blank'
            progress: 'c_t', misses: ['ab', 'z'] | status: 400, reason: 'solve.bad-miss'
            progress: 'c_t', misses: ['7']       | status: 400, reason: 'solve.bad-miss'
            progress: 'c_t', misses: ['', 'z']   | status: 400, reason: 'solve.bad-miss'
            progress: 'c_t', lives: 0            | status: 400, field: 'lives'
            progress: '___', language: 'ru'      | status: 400, reason: 'solve.no-such-language'
            progress: 'к_т'                      | status: 409, reason: 'coach.unknown-letters'
            progress: 'é_é', misses: ['a', 'E']  | code: 'contradiction', args: {letter: 'E', suspects: [2]}
            """)
    void aWordThatCannotBeOrThatTheCoachCannotReadIsRefused(String position, String problem) {
        assertRefused(solve("hangman", position), problem);
    }

    @Test
    void whenEveryLetterIsTriedTheCoachSaysSo() {
        List<String> misses = List.of("bcdefghijklmnopqrstuvwxyz".split(""));

        assertProblem(nobody.post("/hangman/solve", Map.of("progress", "a_", "misses", misses)), 409, "no-advice");
    }

    private Response solve(String game, String position) {
        return nobody.post("/" + game + "/solve", fields(position));
    }
}
