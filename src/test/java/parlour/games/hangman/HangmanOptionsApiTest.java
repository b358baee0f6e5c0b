package parlour.games.hangman;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.Json.assertFields;
import static parlour.testing.Json.fields;

import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class HangmanOptionsApiTest {

    private final Api api = Api.anonymous();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                   | difficulty: 'medium', lives: 6, category: null
            difficulty: 'easy'                   | difficulty: 'easy', lives: 8
            difficulty: 'HARD'                   | difficulty: 'hard', lives: 5
            difficulty: ' Hard '                 | difficulty: 'hard', lives: 5
            difficulty: 'hard', lives: 5         | difficulty: 'hard', lives: 5
            difficulty: 'hard', lives: 26        | difficulty: 'custom', lives: 26
            lives: 1                             | difficulty: 'custom', remaining: 1
            lives: null, word: null              | difficulty: 'medium', lives: 6
            category: ' Animals'                 | difficulty: 'medium', category: 'animals'
            word: 'cat', category: 'Week 3: <b>' | difficulty: 'medium', category: 'Week 3: <b>'
            word: 'cat', clue: ' A <b>pet '      | clue: 'A <b>pet', category: null, word: null
            word: 'cat', clue: ' '               | clue: null
            minLength: 6, maxLength: 6           | difficulty: 'medium', progress: '_ _ _ _ _ _'
            language: 'en-GB'                    | difficulty: 'medium', language: 'en-GB'
            """)
    void optionsOverrideThePreset(String options, String expected) {
        assertFields(api.post("/hangman", fields(options)), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            lives: 0                      | 'lives'
            lives: 27                     | 'lives'
            lives: 2.5                    | 'lives'
            lives: 4294967302             | 'lives'
            lives: 'six'                  | 'lives'
            lives: ''                     | 'lives'
            lives: true                   | 'lives'
            life: 3                       | 'life'
            difficulty: 'custom'          | easy, medium, hard
            difficulty: 1                 | 'difficulty'
            difficulty: '1'               | 'difficulty'
            figure: 'robot'               | gallows, snowman
            category: 'dragons'           | animals
            strictAccents: 1              | 'strictAccents'
            language: 'it'                | only for de, en, es, fr
            minLength: 0                  | 'minLength'
            minLength: 7, maxLength: 6    | 'maxLength'
            minLength: 13                 | The shortest that fits the other options has 4
            word: 'cat', maxLength: 3     | not your own words
            clue: 'A pet'                 | 'word'
            words: ['cat'], clue: 'A pet' | 'word'
            language: 'Spanish', word: 'a'| 'language'
            word: 'cat', words: ['dog']   | not both
            word: ''                      | letter
            word: '9000'                  | letter
            word: ['cat']                 | 'word'
            words: []                     | 'words'
            words: ['cat', null]          | entry 2
            words: ['cat', 'dog', '42']   | Entry 3
            """)
    void aBadOptionIsRefusedByName(String options, String cause) {
        Response refused = api.post("/hangman", fields(options));

        assertProblem(refused, 400, "invalid-request");
        assertThat(refused.<String>path("detail")).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "medium", "hard"})
    void aCatalogueWordIsOfItsDifficultyAndCategoryAndEndsWithItsDefinition(String difficulty) {
        String game = api.newGame("hangman", Map.of("difficulty", difficulty, "category", "animals"));
        assertFields(api.get(game), "word: null, definition: null");

        Response lost = api.post(game + "/give-up");

        List<String> listed = api.get("/hangman/words?category=animals&difficulty=" + difficulty)
                .path("words");
        assertThat(listed).contains(lost.<String>path("word"));
        assertThat(lost.<String>path("definition")).isNotBlank();
    }

    @Test
    void aClueOfUpTo200CharactersShowsInTextToo() {
        String clue = "🐈".repeat(200);
        String game = api.newGame("hangman", Map.of("word", "cat", "clue", clue));

        assertThat(api.request().accept("text/plain").get(game).asString()).contains("Clue:     " + clue);
        assertProblem(api.post("/hangman", Map.of("word", "cat", "clue", clue + "!")), 400, "invalid-request");
    }

    @Test
    void lengthsNarrowTheListedWords() {
        List<String> words =
                api.get("/hangman/words?language=de&minLength=5&maxLength=6").path("words");

        assertThat(words).extracting(String::length).containsOnly(5, 6);
    }

    @ParameterizedTest
    @CsvSource({"4, 24", "9, 12"})
    void lengthsThatLeaveWordsOutHalveThePoints(int minLength, int points) {
        Api player = Api.newPlayer();
        String game = player.newGame("hangman", Map.of("minLength", minLength));

        assertFields(player.guess(game, Play.secret(player, game)), "ranked: true, points: " + points);
    }

    @Test
    void anyWordOfAListCanBePicked() {
        List<String> words = List.of("cat", "dog", "emu");

        assertThat(IntStream.range(0, 15)
                        .mapToObj(seed -> api.newGame("hangman", Map.of("words", words, "seed", seed)))
                        .map(game -> api.post(game + "/give-up").<String>path("word")))
                .hasSameElementsAs(words);
    }

    @Test
    void theSameSeedGivesTheSameHints() {
        assertThat(hintsWithSeed("one")).isEqualTo(hintsWithSeed("one")).isNotEqualTo(hintsWithSeed("two"));
    }

    @Test
    void theRulesListThePresetsAndCategoriesThatEachCanBePlayed() {
        Response rules = api.get("/hangman/rules");

        assertThat(rules.<String>path("welcome")).contains("Hangman");
        assertThat(rules.<List<Integer>>path("difficulties.lives")).containsExactly(8, 6, 5);
        assertThat(rules.<List<String>>path("options.categories"))
                .hasSizeGreaterThanOrEqualTo(8)
                .allSatisfy(category -> Stream.of("easy", "medium", "hard")
                        .forEach(level -> api.newGame("hangman", Map.of("category", category, "difficulty", level))));
    }

    private List<String> hintsWithSeed(String seed) {
        String game = api.newGame("hangman", Map.of("word", "uncopyrightable", "seed", seed));
        return Stream.generate(() -> api.post(game + "/hints").<String>path("hint"))
                .limit(3)
                .toList();
    }
}
