package parlour.contest.standings;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.daily;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.goToUnusedMonday;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.record;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.secret;
import static parlour.people.account.Play.start;
import static parlour.people.account.Play.text;
import static parlour.people.account.Play.win;

import io.restassured.response.Response;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(RunningParlour.class)
class RecordsApiTest {
    private final Api player = Api.newPlayer();

    @ParameterizedTest
    @CsvSource({"hangman, 1", "hangman, 2", "mastermind, 3", "mastermind, 4"})
    void theRecordAlwaysEqualsARecountOfTheGames(String kind, long seed) {
        var random = new Random(seed);
        LocalDate today = goToUnusedMonday();
        List<String> open = new ArrayList<>();
        List<String> inOrderOfEnding = new ArrayList<>();
        for (int step = 0; step < 10; step++) {
            while (open.size() < 3) {
                open.add(begun(
                        switch (random.nextInt(4)) {
                            case 0 -> daily(player, kind, today.minusDays(open.size() + inOrderOfEnding.size()));
                            case 1 ->
                                player.post("/" + kind, Map.of(kind.equals("hangman") ? "lives" : "maxGuesses", 4));
                            default -> player.post("/" + kind);
                        }));
            }
            String game = open.remove(random.nextInt(open.size()));
            end(game, random);
            inOrderOfEnding.add(id(game));

            assertThat(row(
                            record(player, kind),
                            "played",
                            "won",
                            "lost",
                            "currentStreak",
                            "bestStreak",
                            "points",
                            "distribution"))
                    .isEqualTo(recount(kind, inOrderOfEnding));
        }
    }

    @Test
    void gamesThatEndAtOnceAreAllCounted() {
        List<String> games =
                Stream.generate(() -> start(player, "hangman")).limit(6).toList();
        List<String> secrets = games.stream().map(game -> secret(player, game)).toList();

        AtOnce.times(12, i -> player.guess(games.get(i / 2), secrets.get(i / 2)));

        assertThat(row(record(player, "hangman"), "played", "bestStreak", "points"))
                .isEqualTo("6 6 144");
    }

    @Test
    void aRetriedLastMoveIsCountedOnceAndOnlyForItsGame() {
        String game = start(player, "mastermind");

        assertThat(AtOnce.times(
                        4, i -> player.request().header("Idempotency-Key", "k").post(game + "/give-up")))
                .extracting(Response::statusCode)
                .containsOnly(200);

        assertThat(row(record(player, "mastermind"), "played", "lost")).isEqualTo("1 1");
        assertThat(row(record(player, "hangman"), "played")).isEqualTo("0");
    }

    @Test
    void aRecordComesAsTextWithAChart() {
        win(player, start(player, "mastermind"), 2);
        giveUp(player, start(player, "hangman"));

        assertThat(text(player, "/players/me")).isEqualTo(player.name() + """


                Game        Played  Won  Lost  Streak  Best  Daily  Points
                Hangman     1       0    1     0       0     0      0
                Mastermind  1       1    0     1       1     0      20

                Mastermind score  Wins
                3                 1     #
                """);
    }

    private void end(String game, Random random) {
        String secret = secret(player, game);
        switch (random.nextInt(4)) {
            case 0 -> giveUp(player, game);
            case 1 ->
                assertThat(AtOnce.times(4, i -> i == 3 ? player.post(game + "/give-up") : player.guess(game, secret)))
                        .extracting(Response::statusCode)
                        .containsExactlyInAnyOrder(200, 409, 409, 409);
            default -> win(player, game, random.nextInt(4));
        }
    }

    private String recount(String kind, List<String> inOrderOfEnding) {
        Map<String, JsonNode> games = new HashMap<>();
        ok(player.get("/" + kind + "?limit=100")).get("items").forEach(game -> games.put(row(game, "id"), game));
        Map<Integer, Integer> distribution = new TreeMap<>();
        int won = 0;
        int streak = 0;
        int best = 0;
        int points = 0;
        for (String id : inOrderOfEnding) {
            JsonNode game = games.get(id);
            streak = row(game, "status").equals("won") ? streak + 1 : 0;
            best = Math.max(best, streak);
            points += game.get("points").asInt();
            if (streak > 0) {
                won++;
                distribution.merge(
                        game.get(kind.equals("hangman") ? "misses" : "guesses").size(), 1, Integer::sum);
            }
        }
        int played = inOrderOfEnding.size();
        return "%s %s %s %s %s %s %s"
                .formatted(
                        played,
                        won,
                        played - won,
                        streak,
                        best,
                        points,
                        JsonMapper.shared().writeValueAsString(distribution));
    }
}
