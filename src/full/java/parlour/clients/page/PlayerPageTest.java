package parlour.clients.page;

import static io.restassured.RestAssured.given;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class PlayerPageTest {
    @Test
    void aRecordAndAnUnfinishedGameFollowTheTokenToAnotherDevice(Visitor visitor) {
        visitor.opens("/me");
        visitor.fills("name", "two words" + Keys.ENTER);
        visitor.sees(".refusal", "2 to 32");
        visitor.fills("name", "Zoë-travels" + Keys.ENTER);
        visitor.clicks("Show my token");
        String token = visitor.reads("pre");
        visitor.opens("/");
        visitor.clicks("Play now");
        visitor.finds(".keyboard");
        visitor.fills("guess", Secrets.of(visitor.path()) + Keys.ENTER);
        visitor.sees(".ending", "You won!", "point");
        visitor.clicks("Play again");
        visitor.finds(".keyboard");

        visitor.changesDevice();
        visitor.opens("/me");
        visitor.fills("token", " " + token + " " + Keys.ENTER);
        visitor.sees(".record", "Won 1", "Lost 0", "Wins 0 1 1 0");
        visitor.sees(".saved", "Hangman _ _");
        visitor.meetsNoBarrier();
        visitor.clicks("Leaders");
        visitor.sees(".you", "Zoë-travels (you) 1");
        visitor.meetsNoBarrier();

        given().auth().oauth2(token).post("/players/me/token").then().statusCode(200);
        visitor.opens("/me");
        visitor.sees("#trouble", "you have been signed out");
        visitor.sees("#account", "Sign up");
    }

    @Test
    void theChartHasARowForEveryCostUpToTheHighest(Visitor visitor) {
        var player = new Api(RunningParlour.parlour().url(), "slow-winner", visitor.signsUp("slow-winner"));
        String game = player.newGame("hangman", Map.of("word", "a", "lives", 10));
        "bcdefghia".chars().forEach(letter -> player.guess(game, Character.toString(letter)));

        visitor.reloads();
        visitor.sees(".record", "5 0 6 0 7 0 8 1");
    }

    @Test
    void aDailyStreakShowsUntilThePlayersOwnYesterdayWasMissed(Visitor visitor) {
        visitor.opens("/mastermind/daily");
        visitor.givesUp();
        String code = visitor.reads(".ending strong");
        visitor.changesDevice();
        visitor.signsUp("in-sydney");
        visitor.opens("/mastermind/daily");
        visitor.types(code, Keys.ENTER);
        visitor.sees(".streak", "Daily streak: 1 day", "The next puzzle comes");
        visitor.meetsNoBarrier();

        // The service's clock stays, as it does when the day has turned only for the player.
        visitor.driver().executeScript("""
                const later = Date.now() + 2 * 86_400_000;
                window.Date = class extends Date {
                  constructor(time = later) { super(time); }
                };
                """);
        visitor.clicks("in-sydney");
        visitor.sees(".record + .record", "Best streak 1 Daily streak 0");
    }
}
