package parlour.words.lists;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.testing.Api.assertProblem;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class PracticeApiTest {
    private final Api teacher = Api.newPlayer();

    private final String list = begun(teacher.post("/hangman/lists", Map.of("list", "cat: tac\ndog: god\nfox: xof")));
    private final Api pupil = Api.newPlayer();

    @Test
    void missedWordsComeBackInTurnUntilAllAreWonAndThenItBeginsAfresh() {
        String first = lose(next());
        assertThat(win(next())).isEqualTo("1 3");
        JsonNode left = next();
        assertThat(progress(left)).isEqualTo("1 3");

        assertThat(lose(next())).isEqualTo(first);
        JsonNode again = next();
        assertThat(word(again)).isEqualTo(word(left));
        assertThat(win(again)).isEqualTo("2 3");
        JsonNode last = next();
        assertThat(word(last)).isEqualTo(first);
        assertThat(win(last)).isEqualTo("3 3");

        assertThat(progress(next())).isEqualTo("0 3");
        assertThat(progress(ok(pupil.get(path(last))))).isEqualTo("3 3");
    }

    @Test
    void gamesThatAreOpenSideBySideDifferAndEachCounts() {
        List<JsonNode> games = Stream.generate(this::next).limit(3).toList();

        assertThat(games).map(this::win).containsExactly("1 3", "2 3", "3 3");
    }

    @Test
    void whatWasLearntOutlivesAChangeToTheListAndAGameOutlivesTheList() {
        JsonNode won = next();
        win(won);
        ok(teacher.put(
                list, Map.of("entries", List.of(Map.of("word", word(won)), Map.of("word", "ox", "clue", "xo")))));

        JsonNode game = next();
        assertThat(word(game) + " " + progress(game)).isEqualTo("ox 1 2");
        assertThat(teacher.delete(list).statusCode()).isEqualTo(204);
        assertThat(win(game)).isEqualTo("2 2");
    }

    @Test
    void eachPlayerHasTheirOwnAndASeededOrSharedGameIsNoPractice() {
        win(next());

        assertThat(progress(start(teacher, Map.of("listId", id(list))))).isEqualTo("0 3");
        assertThat(List.of(
                        start(pupil, Map.of("listId", id(list), "seed", "a")),
                        start(pupil, Map.of("listId", id(list), "shared", true)),
                        start(Api.anonymous(), Map.of("listId", id(list)))))
                .allMatch(game -> game.get("practice").isNull());
    }

    @Test
    void aCallerWithNoTokenBringsTheirOwnHistory() {
        List<?> practised = List.of(
                Map.of("word", "cat", "won", true),
                Map.of("word", "gone", "won", true),
                Map.of("word", "fox"),
                Map.of("word", "dog"));

        JsonNode game = start(Api.anonymous(), Map.of("listId", id(list), "practised", practised));

        assertThat(word(game) + " " + progress(game)).isEqualTo("fox 1 3");
        assertThat(win(game)).isEqualTo("2 3");
        assertProblem(pupil.post("/hangman", Map.of("practised", practised)), 400, "invalid-request");
    }

    private JsonNode next() {
        return start(pupil, Map.of("listId", id(list)));
    }

    private String win(JsonNode game) {
        return progress(ok(pupil.guess(path(game), word(game))));
    }

    private String lose(JsonNode game) {
        giveUp(pupil, path(game));
        return word(game);
    }

    private static JsonNode start(Api caller, Map<String, ?> options) {
        return json(caller.post("/hangman", options), 201);
    }

    private static String path(JsonNode game) {
        return "/hangman/" + row(game, "id");
    }

    /** Each clue is its word backwards. */
    private static String word(JsonNode game) {
        return new StringBuilder(row(game, "clue")).reverse().toString();
    }

    private static String progress(JsonNode game) {
        return row(game.get("practice"), "learnt", "total");
    }
}
