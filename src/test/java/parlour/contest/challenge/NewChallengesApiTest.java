package parlour.contest.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.testing.RunningParlour.parlour;

import io.restassured.response.Response;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class NewChallengesApiTest {
    private final Api teacher = Api.newPlayer();

    @Test
    void aClosingTimeThatHasPassedIsRefusedButNotInARetry() {
        Instant soon = parlour().clock().instant().plusSeconds(600);
        String made = begun(create("first", soon));
        parlour().clock().set(soon.plusSeconds(1));

        assertThat(begun(create("first", soon))).isEqualTo(made);
        assertThat(row(json(create("second", soon), 400), "reason", "field"))
                .isEqualTo("challenge.closes-in-past closesAt");
    }

    @ParameterizedTest
    @CsvSource({
        "en, Hangman challenge, Word list",
        "es, Reto de Ahorcado, Lista de palabras",
        "fr, Défi de Pendu, Liste de mots",
        "de, Galgenmännchen-Aufgabe, Wortliste"
    })
    void aDefaultTitleIsInEachReadersLanguageAndAGivenOneStaysAsItIs(
            String language, String ofChallenge, String ofList) {
        String own = "It's {mine}";
        for (String path : List.of("/hangman/challenges", "/hangman/lists")) {
            String untitled = begun(teacher.post(path, Map.of("list", "cat")));
            String titled = begun(teacher.post(path, Map.of("list", "cat", "title", own)));

            assertThat(title(untitled, language)).isEqualTo(path.endsWith("lists") ? ofList : ofChallenge);
            assertThat(title(titled, language)).isEqualTo(own);
        }
    }

    @Test
    void gamesAndRoundsTakeStrictAccentsFromTheirListUnlessTheyGiveTheirOwn() {
        String list = id(
                begun(teacher.post("/hangman/lists", Map.of("list", "été", "language", "fr", "strictAccents", true))));
        String challenge = begun(teacher.post("/hangman/challenges", Map.of("listId", list)));

        assertThat(List.of(
                        teacher.post("/hangman", Map.of("listId", list)),
                        teacher.post(challenge + "/games"),
                        teacher.post("/hangman", Map.of("listId", list, "strictAccents", false))))
                .extracting(game -> row(ok(teacher.guess(begun(game), "e")), "progress"))
                .containsExactly("_ _ _", "_ _ _", "é _ é");
    }

    @Test
    void aLayoutSaysHowToReadTheList() {
        String challenge = begun(teacher.post(
                "/hangman/challenges",
                Map.of("list", "dog;perro\ncat;gato", "layout", Map.of("wordColumn", 2, "clueColumn", 1))));

        assertThat(rows(ok(teacher.get(challenge + "/rounds")).get("items"), "secret", "clue"))
                .containsExactly("perro dog", "gato cat");
    }

    private Response create(String key, Instant closesAt) {
        return teacher.request()
                .header("Idempotency-Key", key)
                .formParam("rounds", 1)
                .formParam("closesAt", closesAt.toString())
                .post("/hangman/challenges");
    }

    private String title(String path, String language) {
        return row(ok(teacher.request().header("Accept-Language", language).get(path)), "title");
    }
}
