package parlour.games;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Json.assertFields;
import static parlour.testing.Json.fields;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** What both games say to a reader of each language. */
@ExtendWith(RunningParlour.class)
class ReadersLanguageApiTest {

    private static final Pattern LABEL = Pattern.compile("(?m)^\\p{L}+\u00a0?: +");

    private final Api api = Api.anonymous();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            en | hangman    | word: 'gato', lives: 2 | z    | No, not "z". 1 life left.
            es | hangman    | word: 'gato', lives: 2 | z    | No, «z» no está. Te queda 1 vida.
            es | hangman    | word: 'casa'           | a    | Sí, «a» aparece 2 veces. Te quedan 6 vidas.
            fr | hangman    | word: 'chat'           | chat | Tu as gagné\u00a0! Le mot était «\u00a0chat\u00a0». Tu rejoues\u00a0?
            de | hangman    | word: 'a b', lives: 1  | z    | Du hast verloren. Der Satz war „a b“. Noch einmal spielen?
            en | hangman    | word: 'باب'            | م    | No, not "\u2068م\u2069". 5 lives left.
            en | mastermind | code: '1234'           | 1122 | Incorrect. Clue: +-, with 11 guesses left.
            de | mastermind | code: '1234'           | 1234 | Du hast mit 1 Versuch gewonnen! Der Code war 1234. Noch einmal spielen?
            """)
    void aMoveIsAnsweredInIt(String reader, String kind, String options, String guess, String message) {
        String game = api.newGame(kind, fields(options));

        assertThat(as(reader)
                        .contentType(ContentType.JSON)
                        .body(Map.of("guess", guess))
                        .post(game + "/guesses")
                        .<String>path("message"))
                .isEqualTo(message);
    }

    @ParameterizedTest
    @CsvSource({"en, es, animales, animals", "de, es, animales, Tiere", "fr, de, körper, corps", "es, en, birds, aves"})
    void aCategoryIsNamedInItWhateverTheWordsLanguage(String reader, String language, String category, String name) {
        String game = api.newGame("hangman", Map.of("language", language, "category", category));

        assertFields(as(reader).get(game), "category: '%s', categoryName: '%s'".formatted(category, name));
        assertThat(text(reader, game)).contains(" " + name + "\n");
        assertThat(as(reader).get("/hangman/rules?language=" + language).<Map<String, String>>path("categoryNames"))
                .containsEntry(category, name);
    }

    @Test
    void aCallersOwnCategoryStaysAsItWasTyped() {
        String game = api.newGame("hangman", Map.of("word", "cat", "category", "animals"));

        assertFields(as("de").get(game), "categoryName: 'animals'");
    }

    @ParameterizedTest
    @CsvSource({"en", "es", "fr", "de"})
    void theValuesOfABoardLineUp(String reader) {
        String hangman = api.newGame(
                "hangman",
                fields("word: 'niño', clue: 'chico', category: 'gente', language: 'es', strictAccents: true"));
        api.guess(hangman, "z");
        api.post(hangman + "/hints");

        for (String path : List.of(hangman, api.newGame("mastermind", Map.of()), "/hangman/rules")) {
            String board = text(reader, path).replaceFirst("(?s)\n\n[^\n]*[.]\n$", "");
            List<Integer> indents = LABEL.matcher(board)
                    .results()
                    .map(label -> label.group().length())
                    .toList();

            assertThat(indents).as(board).hasSizeGreaterThanOrEqualTo(3).containsOnly(indents.getFirst());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "en, Hangman, uuuu-MM-dd",
        "es, Ahorcado, d/M/uuuu",
        "fr, Pendu, dd/MM/uuuu",
        "de, Galgenmännchen, d.M.uuuu"
    })
    void aDailyPuzzleIsSharedUnderItsTitleAndDate(String reader, String title, String pattern) {
        Response daily = api.post("/hangman/daily");
        String date = LocalDate.parse(daily.<String>path("daily")).format(DateTimeFormatter.ofPattern(pattern));

        assertThat(as(reader).post("/hangman/" + daily.path("id") + "/give-up").<String>path("share"))
                .startsWith("Parlour " + title + " " + date)
                .endsWith(": X");
    }

    @Test
    void aDrawingIsDescribedInItAndCachedForIt() {
        Response svg = as("de").get("/hangman/figures/snowman/3.svg");

        assertThat(svg.asString()).contains("<title>Ein Schneemann, 3 von 10 Teilen gezeichnet</title>");
        assertThat(String.join(",", svg.headers().getValues("Vary"))).containsIgnoringCase("Accept-Language");
    }

    private RequestSpecification as(String reader) {
        return api.request().header("Accept-Language", reader);
    }

    private String text(String reader, String path) {
        return as(reader).accept("text/plain").get(path).asString();
    }
}
