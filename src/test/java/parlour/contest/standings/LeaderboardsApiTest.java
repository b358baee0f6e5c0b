package parlour.contest.standings;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.goTo;
import static parlour.people.account.Play.goToUnusedMonday;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.rows;
import static parlour.people.account.Play.start;
import static parlour.people.account.Play.text;
import static parlour.people.account.Play.win;
import static parlour.testing.Api.assertProblem;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class LeaderboardsApiTest {
    private final Api nobody = Api.anonymous();
    private final LocalDate monday = goToUnusedMonday();

    @Test
    void tiesShareARankWhereverThePageBegins() {
        List<String> names = winners(0, 1, 1, 1, 2, 3);
        List<String> all = List.of(
                "1 " + names.get(0) + " 24 1",
                "2 " + names.get(1) + " 22 1",
                "2 " + names.get(2) + " 22 1",
                "2 " + names.get(3) + " 22 1",
                "5 " + names.get(4) + " 20 1",
                "6 " + names.get(5) + " 18 1");

        assertThat(board("period=day")).isEqualTo(all);
        assertThat(board("period=day&limit=2")).isEqualTo(all.subList(0, 2));
        assertThat(board("period=day&limit=3&around=" + names.get(3))).isEqualTo(all.subList(2, 5));
        for (int i = 0; i < names.size(); i++) {
            for (int limit = 1; limit <= all.size(); limit++) {
                int first = Math.max(0, i - limit / 2);
                assertThat(board("period=day&limit=" + limit + "&around=" + names.get(i)))
                        .isEqualTo(all.subList(first, Math.min(all.size(), first + limit)));
            }
        }
    }

    @Test
    void meIsTheHolderOfTheToken() {
        winners(0);
        Api player = Api.newPlayer();
        win(player, start(player, "mastermind"), 1);

        var board = ok(player.get("/leaderboards/mastermind?period=day&limit=1&around=Me"));

        assertThat(rows(board.get("items"), "rank", "name")).containsExactly("2 " + player.name());
    }

    @Test
    void rankOneIsInTheListAroundRankTwo() {
        String second = winners(0, 1, 2).get(1).toUpperCase(Locale.ROOT);

        assertThat(board("period=week&around=" + second))
                .isEqualTo(board("period=week"))
                .hasSize(3);
        assertThat(board("period=week&limit=2&around=" + second)).isEqualTo(board("period=week&limit=2"));
    }

    @Test
    void aroundAPlayerWithNoRankedWinAreTheLastRows() {
        String last = winners(0, 1, 2).get(2);

        assertThat(board("period=day&limit=2&around=" + Api.newPlayer().name())).containsExactly("3 " + last + " 20 1");
    }

    @Test
    void daysAndWeeksBeginAfreshAndAllTimeGoesOn() {
        Api player = Api.newPlayer();
        win(player, start(player, "mastermind"), 0);
        goTo(monday.plusDays(6), "23:58");
        win(player, start(player, "mastermind"), 1);
        String overnight = start(player, "mastermind");

        assertThat(board("period=DAY")).containsExactly("1 " + player.name() + " 22 1");
        assertThat(board("period=week")).containsExactly("1 " + player.name() + " 46 2");

        goTo(monday.plusDays(7), "00:00");
        assertThat(board("period=day")).isEmpty();
        assertThat(board("period=week")).isEmpty();
        win(player, overnight, 2);

        assertThat(board("period=week")).containsExactly("1 " + player.name() + " 20 1");
        assertThat(board("limit=1&around=" + player.name()))
                .singleElement()
                .asString()
                .endsWith(player.name() + " 66 3");
    }

    @Test
    void lastWeeksWinnerStaysForAWeekWhileThisWeekGoesOn() {
        Api player = Api.newPlayer();
        for (int week = 0; week < 3; week++) {
            goTo(monday.plusWeeks(week), "12:00");
            win(player, start(player, "mastermind"), week);

            assertThat(board("period=week")).containsExactly("1 " + player.name() + " " + (24 - 2 * week) + " 1");
            assertThat(board("period=last-week&around=" + player.name()))
                    .isEqualTo(week == 0 ? List.of() : List.of("1 " + player.name() + " " + (26 - 2 * week) + " 1"));
        }

        goTo(monday.plusWeeks(4), "12:00");
        assertThat(board("period=last-week")).isEmpty();
    }

    @Test
    void aGroupsDaysAndWeeksFollowItsTimeZone() {
        Club club = Club.create();
        ok(club.host().patch(club.path(), Map.of("timeZone", "Pacific/Auckland")));
        Api pupil = club.join("Tama");
        String board = "/leaderboards/mastermind?group=" + club.id() + "&period=";
        // Monday morning in Auckland, on both sides of midnight in UTC.
        goTo(monday.plusDays(6), "22:00");
        win(pupil, start(pupil, "mastermind"), 0);
        goTo(monday.plusDays(7), "01:00");
        win(pupil, start(pupil, "mastermind"), 0);

        assertThat(rows(ok(pupil.get(board + "day")).get("items"), "points", "you"))
                .containsExactly("48 true");
        assertThat(rows(ok(club.host().get(board + "week")).get("items"), "points", "you"))
                .containsExactly("48 false");
        assertThat(pupil.get(board + "last-week").<List<?>>path("items")).isEmpty();
    }

    @Test
    void eachGameHasItsOwnBoardWhichAlsoComesAsText() {
        String name = winners(0).get(0);

        assertThat(text(nobody, "/leaderboards/hangman?period=day")).isEqualTo("No ranked wins yet.\n");
        assertThat(text(nobody, "/leaderboards/mastermind?period=day"))
                .isEqualToNormalizingWhitespace("Rank Name Points Won 1 " + name + " 24 1");
    }

    @ParameterizedTest
    @CsvSource({
        "chess, 404, not-found",
        "hangman?around=no-such-player, 404, not-found",
        "hangman?around=me, 401, unauthorized",
        "hangman?period=month, 400, invalid-request",
        "hangman?limit=0, 400, invalid-request",
        "hangman?limit=101, 400, invalid-request"
    })
    void aBoardThatDoesNotExistIsRefused(String path, int status, String code) {
        assertProblem(nobody.get("/leaderboards/" + path), status, code);
    }

    /** New players who each win one game after this many wrong guesses. */
    private static List<String> winners(int... wrong) {
        List<String> names = new ArrayList<>();
        for (int count : wrong) {
            Api player = Api.newPlayer();
            win(player, start(player, "mastermind"), count);
            names.add(player.name());
        }
        return names;
    }

    private List<String> board(String query) {
        return rows(ok(nobody.get("/leaderboards/mastermind?" + query)).get("items"), "rank", "name", "points", "won");
    }
}
