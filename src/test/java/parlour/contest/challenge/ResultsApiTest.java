package parlour.contest.challenge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.people.account.Play.win;
import static parlour.testing.Api.assertProblem;

import io.restassured.response.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class ResultsApiTest {
    private final Api creator = Api.newPlayer();

    @Test
    void pagesOfAnySizeGiveEveryPlayersEveryRoundOnce() {
        String challenge = create("one", "two");
        Api early = Api.newPlayer();
        Api late = Api.newPlayer();
        win(late, begun(late.post(challenge + "/games")), 1);
        giveUp(early, begun(early.post(challenge + "/games")));
        late.post(challenge + "/games");
        win(early, begun(early.post(challenge + "/games")), 0);

        for (int limit = 1; limit <= 4; limit++) {
            List<String> all = new ArrayList<>();
            String cursor = "";
            JsonNode page;
            do {
                page = ok(creator.get(challenge + "/results?limit=" + limit + cursor));
                assertThat(page.get("items")).hasSizeBetween(1, limit);
                all.addAll(rows(page.get("items"), "name", "round", "secret", "status", "guesses", "incorrect"));
                cursor = "&cursor=" + row(page, "nextCursor");
            } while (!page.get("nextCursor").isNull());

            assertThat(all)
                    .containsExactly(
                            early.name() + " 1 one lost 0 0",
                            early.name() + " 2 two won 1 0",
                            late.name() + " 1 one won 2 1",
                            late.name() + " 2 two playing null null");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"limit=0", "limit=1001", "cursor=x", "cursor=1-99999999999"})
    void aBadPageIsRefused(String query) {
        assertProblem(creator.get(create("one") + "/results?" + query), 400, "invalid-request");
    }

    @Test
    void theCsvIsUtf8WithAMarkAndKeepsNamesAndWordsAsText() {
        String challenge = create("=SUM(A1)", "crème, \"brûlée\"");
        String name = "-É" + UUID.randomUUID().toString().substring(0, 8);
        var pupil = new Api(
                creator.url(), name, row(json(Api.anonymous().post("/players", Map.of("name", name)), 201), "token"));
        JsonNode first = giveUp(pupil, begun(pupil.post(challenge + "/games")));
        String second = Play.id(begun(pupil.post(challenge + "/games")));

        Response csv = creator.request().accept("text/csv").get(challenge + "/results");

        String seconds = row(ok(creator.get(challenge + "/results")).at("/items/0"), "seconds");
        assertThat(csv.contentType()).isEqualTo("text/csv;charset=UTF-8");
        assertThat(csv.header("Content-Disposition")).startsWith("attachment");
        assertThat(new String(csv.asByteArray(), UTF_8))
                .isEqualTo(
                        "\uFEFFname,round,secret,status,guesses,incorrect,finishedAt,game,hints,gaveUp,skill,seconds\r\n"
                                + "'" + name + ",1,'=SUM(A1),lost,0,0," + row(first, "finishedAt") + ","
                                + row(first, "id")
                                + ",0,true,," + seconds + "\r\n"
                                + "'" + name + ",2,\"crème, \"\"brûlée\"\"\",playing,,,," + second + ",,false,,\r\n");
    }

    private String create(String... words) {
        return begun(creator.post("/hangman/challenges", Map.of("words", List.of(words))));
    }
}
