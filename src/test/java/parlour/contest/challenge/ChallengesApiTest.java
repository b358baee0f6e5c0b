package parlour.contest.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.record;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.people.account.Play.secret;
import static parlour.people.account.Play.text;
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
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class ChallengesApiTest {
    private final Api creator = Api.newPlayer();
    private final Api player = Api.newPlayer();

    @ParameterizedTest
    @ValueSource(strings = {"hangman", "mastermind"})
    void everyPlayerMeetsTheSameSecretsInOrderEachOnceHoweverManyTimesTheyAsk(String kind) {
        String challenge = create(kind, Map.of("rounds", 3));
        List<String> met = new ArrayList<>();

        for (int round = 1; round <= 3; round++) {
            List<Response> answers = AtOnce.times(4, i -> player.post(challenge + "/games"));
            assertThat(answers).extracting(Response::statusCode).containsExactlyInAnyOrder(201, 200, 200, 200);
            String game = answers.get(0).header("Location");
            assertThat(answers).extracting(answer -> answer.header("Location")).containsOnly(game);
            JsonNode end = giveUp(player, game);
            assertThat(row(end, "challenge", "round")).isEqualTo(id(challenge) + " " + round);
            met.add(secret(player, game));
        }

        assertProblem(player.post(challenge + "/games"), 409, "challenge-complete");
        assertThat(met).doesNotHaveDuplicates();
        for (String secret : met) {
            assertThat(row(ok(creator.guess(next(creator, challenge), secret)), "status"))
                    .isEqualTo("won");
        }
    }

    @Test
    void aLastMoveThatRacesTheNextRoundSkipsNone() {
        String challenge = create("hangman", Map.of("words", List.of("one", "two", "three")));
        String first = next(player, challenge);

        AtOnce.times(6, i -> player.post(i % 2 == 0 ? first + "/give-up" : challenge + "/games"));

        assertThat(secret(player, player.post(challenge + "/games").header("Location")))
                .isEqualTo("two");
        assertThat(standings(challenge)).containsExactly("1 " + player.name() + " 1 0 0 0");
    }

    @Test
    void roundsTakeTheChallengesOptionsAndGiveEveryoneTheSameHints() {
        String challenge = create(
                "hangman",
                Map.of(
                        "words",
                        List.of("murciélago"),
                        "language",
                        "es",
                        "lives",
                        9,
                        "category",
                        "un animal",
                        "maxHints",
                        1));

        JsonNode one = ok(player.post(next(player, challenge) + "/hints"));
        JsonNode other = ok(creator.post(next(creator, challenge) + "/hints"));

        assertThat(row(one, "language", "lives", "category")).isEqualTo("es 9 un animal");
        assertThat(other.get("letters")).isEqualTo(one.get("letters"));
    }

    @Test
    void onlyTheCreatorCanReadASecretThatTheyHaveNotPlayed() {
        Response created = creator.post(
                "/hangman/challenges",
                Map.of("words", List.of("quince", "medlar"), "seed", "quince", "title", "Fruit"));
        String challenge = begun(created);
        Response round = player.post(challenge + "/games");

        assertThat(row(json(created, 201), "id", "title", "rounds")).isEqualTo(id(challenge) + " Fruit 2");
        assertThat(List.of(
                        json(created, 201).asObject().without("seed").toString(),
                        round.asString(),
                        player.get(challenge).asString(),
                        text(Api.anonymous(), challenge)))
                .noneMatch(body -> body.contains("quince") || body.contains("medlar"));
        for (String type : List.of("application/json", "text/csv")) {
            assertProblem(player.request().accept(type).get(challenge + "/results"), 403, "not-your-game");
            assertProblem(Api.anonymous().request().accept(type).get(challenge + "/results"), 401, "unauthorized");
            assertThat(creator.request()
                            .accept(type)
                            .get(challenge + "/results")
                            .asString())
                    .contains("quince");
        }
        assertProblem(Api.anonymous().post(challenge + "/games"), 401, "unauthorized");
        assertProblem(Api.newPlayer().get(round.header("Location")), 403, "not-your-game");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hangman", "mastermind"})
    void standingsRankByWinsThenByCostAndTiesShareARank(String kind) {
        String challenge = create(kind, Map.of("rounds", 2));
        Api third = Api.newPlayer();
        Api last = Api.newPlayer();
        for (int round = 0; round < 2; round++) {
            win(creator, next(creator, challenge), 3);
        }
        win(player, next(player, challenge), 1);
        giveUp(player, next(player, challenge));
        win(third, next(third, challenge), 1);
        win(last, next(last, challenge), 3);

        assertThat(standings(challenge))
                .containsExactly(
                        "1 " + creator.name() + " 2 2 8 6",
                        "2 " + player.name() + " 2 1 2 1",
                        "2 " + third.name() + " 1 1 2 1",
                        "4 " + last.name() + " 1 1 4 3");
        JsonNode top = ok(last.get(challenge + "?limit=1"));
        assertThat(top.get("standings")).hasSize(1);
        assertThat(row(top.get("you"), "rank", "name")).isEqualTo("4 " + last.name());
    }

    @Test
    void aPlayerWhoHasFinishedSeesTheCoachsScoreOnTheSameRounds() {
        String challenge = create("mastermind", Map.of("rounds", 16, "length", 2, "colors", 4));
        for (int round = 1; round < 16; round++) {
            giveUp(player, next(player, challenge));
        }
        String last = next(player, challenge);
        assertThat(row(ok(player.get(challenge)), "coach")).isEqualTo("null");

        giveUp(player, last);

        // The rounds are all 16 codes of the board, which perfect play solves in 45 guesses.
        await().untilAsserted(
                        () -> assertThat(row(ok(player.get(challenge)).get("coach"), "finished", "won", "guesses"))
                                .isEqualTo("16 16 45"));
        assertThat(text(player, challenge)).contains("(the coach)");
        assertThat(row(ok(Api.newPlayer().get(challenge)), "coach")).isEqualTo("null");
    }

    @Test
    void theCoachsScoreIsThatOfFollowingItsAdvice() {
        String challenge = create("hangman", Map.of("rounds", 1, "seed", "coach"));
        giveUp(player, next(player, challenge));
        String twin = player.newGame("hangman", Map.of("seed", "coach"));
        JsonNode state;
        do {
            state = ok(player.guess(twin, row(ok(player.post(twin + "/advice")), "suggestion")));
        } while (row(state, "status").equals("playing"));

        assertThat(row(ok(player.get(challenge)).get("coach"), "guesses", "incorrect"))
                .isEqualTo(state.get("guesses").size() + " " + state.get("incorrect"));
    }

    @Test
    void theCoachHasNoScoreOnACreatorsSecretsOrABoardTooLargeForIt() {
        for (Map<String, ?> options : List.of(Map.of("codes", List.of("1234")), Map.of("rounds", 1, "length", 10))) {
            String challenge = create("mastermind", options);
            giveUp(player, next(player, challenge));

            assertThat(row(ok(player.get(challenge)), "coach")).isEqualTo("null");
        }
    }

    @Test
    void deletingAPlayerTakesThemOutOfTheStandingsAndResults() {
        String challenge = create("hangman", Map.of("rounds", 2));
        win(player, next(player, challenge), 0);

        player.delete("/players/me");

        assertThat(standings(challenge)).isEmpty();
        assertThat(ok(creator.get(challenge + "/results")).get("items")).isEmpty();
    }

    @Test
    void deletingTheCreatorEndsTheChallengeButOthersKeepTheirGames() {
        String challenge = create("hangman", Map.of("rounds", 3));
        win(player, next(player, challenge), 0);
        String underWay = next(player, challenge);

        assertThat(creator.delete("/players/me").statusCode()).isEqualTo(204);

        assertProblem(player.get(challenge), 404, "not-found");
        assertProblem(player.post(challenge + "/games"), 404, "not-found");
        win(player, underWay, 0);
        assertThat(row(record(player, "hangman"), "won")).isEqualTo("2");
    }

    @Test
    void aChallengeIsFoundOnlyUnderItsOwnGameAndId() {
        String id = id(create("hangman", Map.of("rounds", 1)));

        for (String path : List.of(
                "/mastermind/challenges/" + id, "/hangman/challenges/" + UUID.randomUUID(), "/hangman/challenges/x")) {
            assertProblem(creator.get(path), 404, "not-found");
            assertProblem(creator.post(path + "/games"), 404, "not-found");
            assertProblem(creator.get(path + "/results"), 404, "not-found");
        }
    }

    private String create(String kind, Map<String, ?> options) {
        return begun(creator.post("/" + kind + "/challenges", options));
    }

    private static String next(Api player, String challenge) {
        return begun(player.post(challenge + "/games"));
    }

    private static List<String> standings(String challenge) {
        return rows(
                ok(Api.anonymous().get(challenge)).get("standings"),
                "rank",
                "name",
                "finished",
                "won",
                "guesses",
                "incorrect");
    }
}
