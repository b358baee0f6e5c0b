package parlour.clients.page;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class FailedRequestPageTest {
    @Test
    void aGuessWhoseAnswerWasLostIsRetriedWithoutCostingASecondTry(Visitor visitor) {
        String game = Api.anonymous().newGame("mastermind", Map.of("code", "1234"));
        visitor.opens(game);
        visitor.losesTheNextAnswer();
        visitor.types("1122", Keys.ENTER);
        visitor.sees("#trouble", "did not answer");
        get(game).then().body("guesses.guess", contains("1122"));

        visitor.clicks("Try again");
        visitor.sees(".left", "11 guesses left");
        get(game).then().body("guesses.guess", contains("1122"));
    }

    @Test
    void aGuessMadeOfflineIsSentBeforeTheCoachIsAsked(Visitor visitor) {
        String game = Api.anonymous().newGame("mastermind", Map.of("code", "1234"));
        visitor.opens(game);
        visitor.goesOffline();
        visitor.types("1122", Keys.ENTER);
        visitor.clicks("Ask the coach");
        visitor.sees("#trouble", "did not answer");
        visitor.goesOnline();

        visitor.sees(".status", "208 secrets still fit");
        get(game).then().body("guesses.guess", contains("1122"));
    }

    @Test
    void aRefusalStandsBesideItsField(Visitor visitor) {
        visitor.opens("/hangman");
        visitor.clicks("Set your own word for a friend");
        visitor.fills("word", "   " + Keys.ENTER);
        visitor.sees("details .refusal", "Your word or phrase cannot be blank.");
        visitor.fills("word", "lamp");
        visitor.finds("input[name=clue]").sendKeys("x".repeat(201), Keys.ENTER);
        visitor.sees("label:has([name=clue][aria-invalid]:focus) + .refusal", "at most 200 characters.");

        visitor.opens("/challenges/mastermind");
        visitor.fills("list", " \n ");
        Owner.sendsAs(visitor, "blank-lister");
        visitor.sees(".refusal", "Your codes cannot be blank.");
        visitor.fills("list", "1234\n12x4");
        visitor.clicks("Get the link");
        visitor.sees(".refusal", "'12x4'", "must be digits only: 4 of them, each from 1 to 6");
    }

    @Test
    void aBusyServiceIsAskedAgainWithTheSameKey(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("mastermind", Map.of("code", "1234")));
        visitor.isToldToWait(2, 1);
        visitor.types("1122", Keys.ENTER);

        visitor.sees(".left", "11 guesses left");
        assertThat(visitor.reads("#trouble")).isEmpty();
        assertThat(visitor.driver().executeScript("return [window.keys.length, new Set(window.keys).size]"))
                .isEqualTo(List.of(3L, 1L));
    }

    @Test
    void aLongWaitIsLeftToThePlayer(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("mastermind", Map.of("code", "1234")));
        visitor.isToldToWait(1, 60);
        visitor.types("1122", Keys.ENTER);

        visitor.sees("#trouble", "busy");
        visitor.clicks("Try again");
        visitor.sees(".left", "11 guesses left");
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
        visitor.sees("main", "That did not open", "Check that you have the whole link");
        assertThat(visitor.reads("main")).doesNotContain("POST");
        visitor.clicks("Back to the parlour");
        visitor.sees("h1", "Pull up a chair.");
    }
}
