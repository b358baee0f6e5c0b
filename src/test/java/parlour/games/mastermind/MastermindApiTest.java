package parlour.games.mastermind;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.games.Refusals.assertRefused;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.Json.assertFields;
import static parlour.testing.Json.body;
import static parlour.testing.Json.fields;

import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class MastermindApiTest {

    private final Api api = Api.anonymous();

    @Test
    void aGameIsPlayedFromCreationToAWinOnTheLastTry() {
        String game = api.newGame("mastermind", fields("code: '1234', maxGuesses: 3"));
        assertFields(api.get(game), "status: 'playing', remaining: 3, guesses: [], code: null");

        Response wrong = api.guess(game, " 1122\n");
        assertFields(wrong, """
                correct: false, clue: '+-', exact: 1, misplaced: 1, remaining: 2, code: null,
                guesses: [{guess: '1122', clue: '+-', exact: 1, misplaced: 1}]""");
        assertThat(wrong.<String>path("message")).startsWith("Incorrect").contains("+-", "2 guesses left");

        Response blank = api.post(game + "/guesses", Map.of("guess", 5656));
        assertFields(blank, "clue: '', exact: 0, misplaced: 0, remaining: 1");
        assertThat(blank.<String>path("message")).startsWith("Incorrect").contains("nothing matched", "1 guess left");

        Response won = api.guess(game, "1234");
        assertFields(won, "correct: true, clue: '++++', status: 'won', remaining: 0, code: '1234'");
        assertThat(won.<String>path("message")).contains("won", "1234", "again");
        assertThat(body(won)).containsAllEntriesOf(body(api.get(game)));
    }

    @Test
    void aRepeatedGuessUsesATryAndTheLastWrongOneLoses() {
        String game = api.newGame("mastermind", fields("code: '0123', colors: 10, repeats: false, maxGuesses: 2"));
        assertFields(api.guess(game, "0000"), "clue: '+', remaining: 1");

        Response lost = api.guess(game, "0000");

        assertFields(lost, "correct: false, status: 'lost', remaining: 0, code: '0123'");
        assertThat(lost.<String>path("message")).contains("lost", "0123", "again");
    }

    @Test
    void hardModeRefusesAGuessThatBreaksAClueAndNamesThatClue() {
        String game = api.newGame("mastermind", fields("code: '3632', hardMode: true"));
        api.guess(game, "1122");
        api.guess(game, "1344");

        Response refused = api.guess(game, "1555");

        assertProblem(refused, 400, "invalid-guess");
        assertRefused(refused, """
                reason: 'guess.breaks-clue', field: 'guess', args: {row: 2, guess: '1344', exact: 0, misplaced: 1}""");
        assertThat(refused.<String>path("detail")).contains("clue 2", "1344");
        assertRefused(api.guess(game, "1122"), "reason: 'guess.breaks-clue'");
        assertFields(api.get(game), "hardMode: true, remaining: 10");
        assertThat(textAfter(game, "3526")).contains("must fit every clue", "9 of 12");
    }

    @Test
    void hardModeRefusesARepeatThatTheCodeCannotHave() {
        String game = api.newGame("mastermind", fields("hardMode: true, repeats: false"));

        assertRefused(api.guess(game, "1123"), "code: 'invalid-guess', reason: 'guess.repeats'");
    }

    @Test
    void hardModeRanksAsItsPresetDoes() {
        Api player = Api.newPlayer();
        String game = player.newGame("mastermind", fields("difficulty: 'easy', hardMode: true"));

        assertFields(player.get(game), "difficulty: 'easy', hardMode: true, ranked: true");
    }

    @Test
    void aTenDigitGuessCanBeANumber() {
        String game = api.newGame("mastermind", fields("code: 9876543210, colors: 10"));

        assertFields(api.post(game + "/guesses", fields("guess: 9876543210")), "status: 'won'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            guess: '123'        | exactly 4
            guess: 12345        | exactly 4
            guess: '1237'       | 1 to 6
            guess: 'abcd'       | digits only
            guess: -123         | digits only
            guess: 1234.0       | 'guess'
            guess: [1, 2, 3, 4] | 'guess'
            ``                  | 'guess'
            """)
    void anInvalidGuessIsToldItsFaultAndCostsNothing(String guess, String fault) {
        String game = api.newGame("mastermind", Map.of());

        Response refused = api.post(game + "/guesses", fields(guess));

        assertProblem(refused, 400, "invalid-guess");
        assertThat(refused.<String>path("detail")).contains(fault);
        assertFields(api.get(game), "remaining: 12, guesses: []");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                            | difficulty: 'medium', length: 4, colors: 6, repeats: true, hardMode: false, maxGuesses: 12
            difficulty: 'Easy'            | difficulty: 'easy', length: 4, colors: 4, maxGuesses: 12
            difficulty: 'hard'            | difficulty: 'hard', length: 5, colors: 8, maxGuesses: 12
            difficulty: 'hard', colors: 8 | difficulty: 'hard'
            difficulty: 'hard', length: 4 | difficulty: 'custom', length: 4, colors: 8
            code: '1234'                  | difficulty: 'medium', length: 4
            code: '123456'                | difficulty: 'custom', length: 6
            repeats: false                | difficulty: 'custom', repeats: false
            maxGuesses: 100               | difficulty: 'custom', remaining: 100
            length: 1, colors: 2          | difficulty: 'custom', length: 1, colors: 2
            length: 10, colors: 10        | difficulty: 'custom', length: 10, colors: 10
            """)
    void optionsOverrideThePreset(String options, String expected) {
        assertFields(api.post("/mastermind", fields(options)), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            length: 11                   | 'length'
            colors: 1                    | 'colors'
            colours: 6                   | 'colours'
            maxGuesses: 0                | 'maxGuesses'
            maxGuesses: 101              | 'maxGuesses'
            repeats: 'perhaps'           | 'repeats'
            length: 7, repeats: false    | 'repeats'
            code: '1123', repeats: false | 'repeats'
            code: '1234', length: 5      | length
            code: '1237'                 | 1 to 6
            code: '12345612345'          | 'code'
            code: ''                     | 'code'
            """)
    void aBadOrContradictoryOptionIsRefusedByName(String options, String cause) {
        Response refused = api.post("/mastermind", fields(options));

        assertProblem(refused, 400, "invalid-request");
        assertThat(refused.<String>path("detail")).contains(cause);
    }

    @Test
    void aGameIsPlayedWithFormsAndReadAsText() {
        String game =
                api.request().formParam("code", "1234").post("/mastermind").header("Location");
        textAfter(game, "5656");

        assertThat(textAfter(game, "1122"))
                .containsPattern("5656 +\\(no match\\)\\n.*1122 +\\+-")
                .contains(game, "????", "1 to 6", "10 of 12", "Incorrect");
        assertThat(textAfter(game, "1234")).contains("++++", "won");
    }

    @Test
    void theRulesWelcomeAndListThePresets() {
        Response rules = api.get("/mastermind/rules");

        assertThat(rules.<List<Integer>>path("difficulties.colors")).containsExactly(4, 6, 8);
        assertThat(api.request().accept("text/plain").get("/mastermind/rules").asString())
                .contains(rules.<String>path("welcome"))
                .containsPattern("hard +5 +8 +12");
    }

    private String textAfter(String game, String guess) {
        return api.request()
                .accept("text/plain")
                .formParam("guess", guess)
                .post(game + "/guesses")
                .asString();
    }
}
