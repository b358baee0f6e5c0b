package parlour.people.account;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.people.account.Play.start;
import static parlour.people.account.Play.text;
import static parlour.people.account.Play.win;
import static parlour.testing.Api.assertProblem;

import io.restassured.response.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class SavedGamesApiTest {
    private final Api player = Api.newPlayer();

    @Test
    void pagesRunNewestFirstAndAreNotShiftedByNewGames() {
        List<String> newestFirst = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            newestFirst.add(0, id(start(player, "hangman")));
        }

        JsonNode first = ok(player.get("/hangman?limit=3"));
        start(player, "hangman");
        JsonNode second = ok(player.get("/hangman?limit=3&cursor=" + row(first, "nextCursor")));

        assertThat(rows(first.get("items"), "id")).isEqualTo(newestFirst.subList(0, 3));
        assertThat(rows(second.get("items"), "id")).isEqualTo(newestFirst.subList(3, 6));
        assertThat(second.get("nextCursor").isNull()).isTrue();
    }

    @Test
    void theListHasOnlyTheCallersGamesOfThatKindAndStatus() {
        String won = start(player, "mastermind");
        String lost = start(player, "mastermind");
        String playing = start(player, "mastermind");
        win(player, won, 0);
        giveUp(player, lost);
        start(player, "hangman");
        start(Api.newPlayer(), "mastermind");
        start(Api.anonymous(), "mastermind");

        assertThat(ids("")).containsExactly(id(playing), id(lost), id(won));
        assertThat(ids("?status=WON&limit=1")).containsExactly(id(won));
        assertThat(ids("?status=lost")).containsExactly(id(lost));
        assertThat(ids("?status=playing")).containsExactly(id(playing));
    }

    @Test
    void aListedGameIsTheGameItselfAndKeepsItsSecret() {
        String game = player.newGame("hangman", Map.of("word", "detective"));
        player.guess(game, "t");

        assertThat(ok(player.get("/hangman")).get("items")).containsExactly(ok(player.get(game)));
        assertThat(text(player, "/hangman")).contains(game, "_ _ t _ _ t _ _ _").doesNotContain("detective");
    }

    @ParameterizedTest
    @CsvSource({"limit, 0", "limit, 101", "limit, 2.5", "status, drawn", "cursor, nonsense", "page, 2"})
    void aBadParameterIsNamed(String name, String value) {
        Response answer = player.get("/hangman?" + name + "=" + value);

        assertProblem(answer, 400, "invalid-request");
        assertThat(answer.asString()).contains(name);
    }

    private List<String> ids(String query) {
        return rows(ok(player.get("/mastermind" + query)).get("items"), "id");
    }
}
