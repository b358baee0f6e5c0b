package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** A press that was not meant never costs a try. Each test ends with a move, behind which a stray one would show. */
@ExtendWith({RunningParlour.class, InBrowser.class})
class StrayInputPageTest {

    @Test
    void enterAndSpaceAfterAHintBuyNoOther(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("hangman", Map.of("word", "parlour")));
        visitor.clicks("Free hint");
        visitor.sees(".tools", "Hint (1 life)");
        visitor.types(Keys.ENTER, " ", Keys.ENTER, "z");

        visitor.sees(".status", "No, not \"z\". 5 lives left.");
    }

    @Test
    void aDoubleClickOnTheHintTakesOnlyTheFreeOne(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("hangman", Map.of("word", "parlour")));
        visitor.doubleClicks("Free hint");
        visitor.sees(".tools", "Hint (1 life)");
        visitor.types(Keys.ESCAPE, "z");

        visitor.sees(".status", "No, not \"z\". 5 lives left.");
    }

    @Test
    void aHintThatTakesTheLastLifeIsAskedAbout(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("hangman", Map.of("word", "parlour", "lives", 1)));
        visitor.clicks("Free hint");
        visitor.clicks("Hint (1 life)");
        visitor.sees("dialog", "Spend your last life?");
        visitor.types("z", Keys.ENTER);

        visitor.clicks("Hint (1 life)");
        visitor.clicks("Yes, a hint");
        visitor.sees(".ending", "You lost");
        assertThat(Api.anonymous().get(visitor.path()).<List<String>>path("guesses"))
                .isEmpty();
    }

    @Test
    void aFreeHintThatWasTakenMeanwhileCostsNoLife(Visitor visitor) {
        String game = Api.anonymous().newGame("hangman", Map.of("word", "parlour"));
        visitor.opens(game);
        Api.anonymous().post(game + "/hints").then().statusCode(200);
        visitor.clicks("Free hint");

        visitor.sees(".tools", "Hint (1 life)");
        visitor.sees(".status", "none was taken");
        assertThat(Api.anonymous().get(game).<Integer>path("remaining")).isEqualTo(6);
    }

    @Test
    void theKeysStayWhereTheyAreThroughMissesAndAdvice(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("hangman", Map.of("word", "parlour", "lives", 10)));
        String top = "return document.querySelector('.keyboard').getBoundingClientRect().top + scrollY";
        Object first = visitor.driver().executeScript(top);

        visitor.clicks("Ask the coach");
        visitor.finds(".key[data-state=advised]");
        assertThat(visitor.driver().executeScript(top)).isEqualTo(first);
        visitor.types("mwqzxkhgd");
        visitor.sees(".status", "1 life left");
        assertThat(visitor.driver().executeScript(top)).isEqualTo(first);
    }

    @Test
    void aDoubleTapOnGuessPlacesNoPeg(Visitor visitor) {
        visitor.usesScreen(360, 1000);
        visitor.opens(Api.anonymous().newGame("mastermind", Map.of("code", "1234")));
        visitor.types("1122");
        visitor.doubleClicks("Guess");

        visitor.sees(".left", "11 guesses left");
        visitor.hears(".hole:has(.peg)");
    }

    @Test
    void aDoubleTapOnTryAgainStaysInTheGame(Visitor visitor) {
        String game = Api.anonymous().newGame("hangman", Map.of("word", "parlour"));
        visitor.opens(game);
        visitor.losesTheNextAnswer();
        visitor.types("z");
        visitor.doubleClicks("Try again");

        visitor.sees(".status", "5 lives left");
        assertThat(visitor.path()).isEqualTo(game);
    }

    @Test
    void aDoubleClickOnPlayAgainGuessesNothing(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("hangman", Map.of("word", "parlour")));
        visitor.givesUp();
        visitor.doubleClicks("Play again");
        visitor.givesUp();

        assertThat(Api.anonymous().get(visitor.path()).<List<String>>path("guesses"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"d", "x", "c", "n"})
    void aDoubleTapOnTheLastLetterLeavesTheEndingOnShow(String letter, Visitor visitor) {
        String game = Api.anonymous().newGame("hangman", Map.of("word", letter));
        visitor.opens(game);
        visitor.doubleClicks(letter);

        visitor.clicks("Review my game");
        visitor.finds(".review");
        assertThat(visitor.path()).isEqualTo(game);
    }

    @Test
    void aLetterFromAnotherKeyboardLayoutIsNoGuessAtACatalogueWord(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("hangman", Map.of()));
        visitor.types("ж");

        visitor.sees(".status", "from another alphabet");
    }

    @Test
    void aCyrillicLetterInTheFieldOfAnEnglishGameCostsNoLife(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("hangman", Map.of("word", "parlour")));
        visitor.fills("guess", "р" + Keys.ENTER);
        visitor.sees(".status", "from another alphabet");
        visitor.clicks("z");

        visitor.sees(".status", "5 lives left");
    }

    @Test
    void theCoachsGuessIsNotPlayedByASpaceOrAHeldEnter(Visitor visitor) {
        String game = Api.anonymous().newGame("mastermind", Map.of("code", "6543"));
        visitor.opens(game);
        visitor.tabsTo("Ask the coach");
        visitor.hears(":focus", "Your next guess");
        visitor.driver().executeScript("""
                const held = new KeyboardEvent("keydown", { key: "Enter", repeat: true, bubbles: true });
                document.activeElement.dispatchEvent(held);
                """);
        visitor.types(" ");
        visitor.givesUp();

        assertThat(Api.anonymous().get(game).<List<Object>>path("guesses")).isEmpty();
    }
}
