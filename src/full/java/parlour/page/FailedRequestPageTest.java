package parlour.page;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.post;
import static org.hamcrest.Matchers.contains;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class FailedRequestPageTest {
    /** The worst case: the service makes the move, and the page never hears of it. */
    private static final String LOSE_THE_NEXT_ANSWER = """
            const real = fetch;
            window.fetch = async (...request) => {
              window.fetch = real;
              await real(...request);
              throw new TypeError("Failed to fetch");
            };
            """;

    @Test
    void aGuessWhoseAnswerWasLostIsRetriedWithoutCostingASecondTry(Visitor visitor) {
        String game = Api.anonymous().newGame("mastermind", Map.of("code", "1234"));
        visitor.opens(game);
        visitor.driver().executeScript(LOSE_THE_NEXT_ANSWER);
        visitor.types("1122", Keys.ENTER);
        visitor.sees("#trouble", "did not answer");
        get(game).then().body("guesses.guess", contains("1122"));

        visitor.clicks("Try again");
        visitor.sees(".left", "11 guesses left");
        get(game).then().body("guesses.guess", contains("1122"));
    }

    @Test
    void aGameThatEndedElsewhereShowsItsEnding(Visitor visitor) {
        String game = Api.anonymous().newGame("hangman", Map.of("word", "parlour"));
        visitor.opens(game);
        post(game + "/give-up").then().statusCode(200);
        visitor.types("p");
        visitor.sees(".ending", "You lost", "parlour");
    }

    @Test
    void aBrokenLinkSaysSoAndLeadsHome(Visitor visitor) {
        visitor.opens("/hangman/cut-short");
        visitor.sees("h1", "That did not open");
        visitor.clicks("Back to the parlour");
        visitor.sees("h1", "Pull up a chair.");
    }
}
