package parlour.play.daily;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.daily;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.goTo;
import static parlour.people.account.Play.goToUnusedMonday;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.record;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.secret;
import static parlour.people.account.Play.start;
import static parlour.people.account.Play.text;
import static parlour.people.account.Play.win;
import static parlour.testing.Api.assertProblem;

import io.restassured.response.Response;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class DailyApiTest {
    private final Api player = Api.newPlayer();
    private final LocalDate today = goToUnusedMonday();

    @ParameterizedTest
    @ValueSource(strings = {"hangman", "mastermind"})
    void aDateHasOneSecretForEveryoneAtAnyTime(String kind) {
        goTo(today.minusDays(1), "10:00");
        String secret = secret(player, begun(daily(player, kind, today)));

        for (int days : new int[] {0, 1, 200}) {
            goTo(today.plusDays(days), "11:00");
            Api other = days == 1 ? Api.anonymous() : Api.newPlayer();
            assertThat(secret(other, begun(daily(other, kind, today)))).isEqualTo(secret);
        }
    }

    @Test
    void theFirstRequestsOfADayAgreeOnItsSecretAndGiveAPlayerOneGame() {
        Api nobody = Api.anonymous();

        List<Response> answers = AtOnce.times(8, i -> daily(i < 4 ? player : nobody, "hangman", today));

        assertThat(answers.subList(0, 4))
                .extracting(Response::statusCode)
                .containsExactlyInAnyOrder(201, 200, 200, 200);
        List<String> games = answers.stream()
                .map(answer -> answer.header("Location"))
                .distinct()
                .toList();
        assertThat(games).hasSize(5);
        assertThat(games.stream().map(game -> secret(player, game)).distinct()).hasSize(1);
    }

    @Test
    void aWonDailyIsGivenAgainFinishedAndCountedOnce() {
        String game = begun(player.post("/mastermind/daily"));
        win(player, game, 0);

        JsonNode again = ok(player.post("/mastermind/daily"));

        assertThat(row(again, "id", "status", "daily", "seed", "challenge"))
                .isEqualTo(id(game) + " won " + today + " null null");
        assertThat(row(record(player, "mastermind"), "played", "dailyStreak")).isEqualTo("1 1");
        assertThat(streak()).isZero();
    }

    @Test
    void threeDaysRunningMakeAStreakOfThreeAndASkippedDayEndsIt() {
        for (int day = 0; day < 3; day++) {
            goTo(today.plusDays(day), "12:00");
            winDaily(day);
        }
        assertThat(streak()).isEqualTo(3);

        goTo(today.plusDays(4), "11:58");
        assertThat(streak())
                .as("while the skipped date is still today somewhere")
                .isEqualTo(3);
        assertThat(streakOn(today.plusDays(3))).isEqualTo(3);
        assertThat(streakOn(today.plusDays(4))).as("where it is over").isZero();
        goTo(today.plusDays(4), "12:00");
        assertThat(streak()).isZero();
        winDaily(4);
        assertThat(streak()).isEqualTo(1);
    }

    @Test
    void currentDatesJoinUpInAnyOrder() {
        goTo(today, "11:00");

        winDaily(1);
        winDaily(-1);
        assertThat(streak()).isEqualTo(1);
        winDaily(0);
        assertThat(streak()).isEqualTo(3);
    }

    @Test
    void theArchiveNeitherAddsToAStreakNorEndsItButACurrentLossDoes() {
        winDaily(0);
        winDaily(-1);
        giveUp(player, begun(daily(player, "hangman", today.minusDays(2))));
        assertThat(streak()).isEqualTo(1);

        giveUp(player, begun(daily(player, "hangman", today.plusDays(1))));
        assertThat(streak()).isZero();
    }

    @Test
    void aDailyBegunInTimeButWonLateMakesNoStreak() {
        String game = begun(daily(player, "hangman", today));
        goTo(today.plusDays(1), "12:00");

        win(player, game, 0);

        assertThat(streak()).isZero();
    }

    @Test
    void tomorrowOpensWhenItBeginsSomewhere() {
        goTo(today, "09:58");
        assertProblem(daily(player, "hangman", today.plusDays(1)), 400, "invalid-request");

        goTo(today, "10:00");
        json(daily(player, "hangman", today.plusDays(1)), 201);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1969-12-31",
                "2027-02-30",
                "03/01/2027",
                "tomorrow",
                "+999999999-12-31",
                "20000",
                "2027-01-02T23:00:00-05:00",
                "2027-01-02T23:00:00"
            })
    void aDateThatHasNoPuzzleIsRefusedByName(String date) {
        Response answer = player.post("/hangman/daily", Map.of("date", date));

        assertProblem(answer, 400, "invalid-request");
        assertThat(answer.asString()).contains("'date'");
    }

    @Test
    void aNumberIsNoDate() {
        assertProblem(player.post("/hangman/daily", Map.of("date", 2027)), 400, "invalid-request");
    }

    @Test
    void theHangmanGridShowsMovesButNoLetters() {
        String game = begun(daily(player, "hangman", today));
        assertThat(row(ok(player.post(game + "/hints")), "share")).isEqualTo("null");

        String share = row(win(player, game, 2), "share");

        assertThat(share).isEqualTo("Parlour Hangman " + today + ": 4/6 ❤️\n💡⬛⬛🟩");
        assertThat(text(player, game)).contains(share);
    }

    @Test
    void theMastermindGridShowsCluesButNoDigits() {
        String game = begun(daily(player, "mastermind", today));
        String code = secret(player, game);
        player.guess(game, (code.charAt(0) == '1' ? "2" : "1") + code.substring(1));

        assertThat(row(win(player, game, 0), "share"))
                .isEqualTo("Parlour Mastermind " + today + ": 2/12\n🟩🟩🟩⬛\n🟩🟩🟩🟩");
    }

    @Test
    void onlyADailyHasAGridAndALostOneShowsAnX() {
        assertThat(row(giveUp(player, start(player, "mastermind")), "share")).isEqualTo("null");
        assertThat(row(giveUp(player, begun(daily(player, "mastermind", today))), "share"))
                .isEqualTo("Parlour Mastermind " + today + ": X/12");
    }

    private void winDaily(int daysFromToday) {
        win(player, begun(daily(player, "hangman", today.plusDays(daysFromToday))), 0);
    }

    private int streak() {
        return record(player, "hangman").get("dailyStreak").asInt();
    }

    private int streakOn(LocalDate date) {
        return ok(player.get("/players/me?today=" + date))
                .at("/hangman/dailyStreak")
                .asInt();
    }
}
