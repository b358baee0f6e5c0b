package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class MastermindPageTest {
    @Test
    void tappedAndTypedGuessesGetTheirCluesUntilTheCodeIsCracked(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("mastermind", Map.of("code", "1234")));
        for (String digit : List.of("1", "6", "2", "5")) {
            visitor.taps(".pick [data-digit='" + digit + "']");
        }
        visitor.taps(".hole [data-digit='6']");
        visitor.clicks("Undo");
        visitor.clicks("Guess");
        visitor.sees(".status", "A guess needs 4 pegs.");
        visitor.types("12", Keys.ENTER, "5566", Keys.ENTER);
        visitor.hears(".clue", "1 in the right place, 1 in a wrong place", "0 in the right place, 0 in a wrong place");
        visitor.sees(".left", "10 guesses left");
        visitor.meetsNoBarrier();

        visitor.types("1234", Keys.ENTER);
        visitor.sees(".ending", "You won!", "3 guesses");
        visitor.clicks("Review my game");
        visitor.sees(".review", "1,296 → 208");
        visitor.meetsNoBarrier();
    }

    @Test
    void inHardModeAGuessThatBreaksAClueCostsNothingAndStaysToBeMended(Visitor visitor) {
        visitor.opens("/mastermind");
        visitor.taps("[name=hardMode]");
        visitor.clicks("Start");
        visitor.sees(".legend", "every guess must fit the clues");
        visitor.givesUp();
        visitor.clicks("Play again");
        visitor.sees(".status", "Guess the code");
        assertThat(Api.anonymous().get(visitor.path()).<Boolean>path("hardMode"))
                .isTrue();

        visitor.opens(Api.anonymous().newGame("mastermind", Map.of("code", "1234", "hardMode", true)));
        visitor.types("5566", Keys.ENTER, "1235", Keys.ENTER);
        visitor.sees(".status", "5566");
        visitor.sees(".left", "11 guesses left");
        visitor.types(Keys.BACK_SPACE, "4", Keys.ENTER);
        visitor.sees(".ending", "You won!", "2 guesses");
    }

    @Test
    void enterSendsTappedPegs(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("mastermind", Map.of("code", "1234")));
        "1234".chars().forEach(digit -> visitor.taps(".pick [data-digit='" + (char) digit + "']"));
        visitor.types(Keys.ENTER);
        visitor.sees(".ending", "You won!");
    }

    @Test
    void aBoardTooLargeForTheCoachOffersNoneAndIsPlayedAgainAsItWas(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("mastermind", Map.of("code", "1234561234")));
        assertThat(visitor.reads(".tools")).doesNotContain("coach");
        visitor.givesUp();
        assertThat(visitor.reads(".ending")).doesNotContain("Review");

        visitor.clicks("Play again");
        visitor.finds(".tray");
        assertThat(Api.anonymous().get(visitor.path()).<Integer>path("length")).isEqualTo(10);
    }

    @Test
    void theKeyboardAloneStartsPlaysAndEndsAGame(Visitor visitor) {
        visitor.usesScreen(1200, 800);
        visitor.opens("/");
        visitor.meetsNoBarrier();
        visitor.tabsTo("Mastermind");
        visitor.sees(".rules", "row of digits");
        visitor.tabsTo("Start");
        visitor.sees(".status", "Guess the code");
        visitor.tabsTo("Ask the coach");
        visitor.sees(".status", "296 secrets still fit");
        visitor.hears(":focus", "Your next guess");
        visitor.tabsTo("Give up");
        visitor.tabsTo("Yes, give up");
        visitor.hears(":focus", "You lost");
        visitor.tabsTo("Play again");
        visitor.sees(".status", "Guess the code");
    }

    @Test
    void aGuestReturnsToTheSameDailyPuzzleAndCanShareItsGrid(Visitor visitor) {
        visitor.opens("/mastermind/daily");
        String game = visitor.address();
        visitor.givesUp();
        String code = visitor.reads(".ending strong");
        visitor.opens("/mastermind/daily");
        assertThat(visitor.address()).isEqualTo(game);

        visitor.changesDevice();
        visitor.opens("/mastermind/daily");
        visitor.types(code, Keys.ENTER);
        visitor.sees(".ending pre", "Parlour Mastermind", "1/12", "🟩🟩🟩🟩");
        visitor.sees(".streak", "Sign up to keep a streak", "The next puzzle comes at midnight");
    }
}
