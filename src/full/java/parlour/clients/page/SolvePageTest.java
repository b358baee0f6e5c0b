package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.clients.page.Visitor.eventually;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import parlour.games.mastermind.engine.Clue;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class SolvePageTest {
    @Test
    void parlourCracksACodeFromItsCluesThoughAnAnswerIsLostAndThePageReloaded(Visitor visitor) {
        visitor.opens("/");
        visitor.clicks("You think of a code, Parlour guesses");
        visitor.sees(".status", "Is it 1 1 2 3?");
        visitor.meetsNoBarrier();
        visitor.photographs("solve-code-start");

        gives(visitor, new Clue(3, 1));
        visitor.sees(".refusal", "No guess on this board can get 3 in the right place and 1 in a wrong place.");
        visitor.losesTheNextAnswer();
        gives(visitor, Clue.of("3632", "1123"));
        visitor.clicks("Try again");
        seesClues(visitor, 1);
        visitor.reloads();

        for (int row = 2; visitor.reads(".status").startsWith("Is it"); row++) {
            gives(visitor, Clue.of("3632", visitor.reads(".status").replaceAll("\\D", "")));
            seesClues(visitor, row);
        }
        visitor.sees(".status", "The code is 3 6 3 2.");
        visitor.clicks("Start again");
        seesClues(visitor, 0);
    }

    @Test
    void aContradictionMarksTheSuspectRowsAndMendingOneGoesOn(Visitor visitor) {
        visitor.opens("/mastermind/solve");
        visitor.clicks("Advise me");
        List<String> guesses = List.of("1111", "2 2 2 2", "1111");
        for (int row = 0; row < guesses.size(); row++) {
            visitor.fills("guess", guesses.get(row));
            gives(visitor, new Clue(row, 0));
            seesClues(visitor, row + 1);
        }

        visitor.sees(".status", "No code fits these clues. Look again at row 1 or 3.");
        visitor.hears(
                ".suspect .mend",
                "Change row 1, which may be wrong: 0 in the right place, 0 in a wrong place",
                "Change row 3, which may be wrong: 2 in the right place, 0 in a wrong place");
        visitor.meetsNoBarrier();
        visitor.switchesTo("de");
        visitor.sees(".status", "Zeile 1 oder 3");
        visitor.photographs("solve-code-suspects");

        visitor.taps(".suspect .mend");
        visitor.sees(".status", "Zeile 1: Wie lautet");
        visitor.photographs("solve-code-mending");
        gives(visitor, new Clue(2, 0));
        visitor.sees(".fits", "48 Codes passen noch.");
        assertThat(visitor.driver().findElements(By.cssSelector(".suspect"))).isEmpty();
        assertThat(visitor.overflows()).isEmpty();
    }

    @Test
    void anotherBoardIsTakenUnlessItIsTooLarge(Visitor visitor) {
        visitor.opens("/mastermind/solve");
        visitor.fills("length", "10" + Keys.ENTER);
        visitor.sees("details .refusal", "the coach takes up to 100,000");

        visitor.fills("colors", "3" + Keys.ENTER);
        visitor.sees(".solve", "10 digits from 1 to 3");
        gives(visitor, new Clue(4, 3));
        seesClues(visitor, 1);
        visitor.meetsNoBarrier();
        visitor.photographs("solve-code-long");
    }

    @Test
    void parlourFindsAWordAfterASlipIsMended(Visitor visitor) {
        String word = "detective";
        visitor.opens("/");
        visitor.clicks("You think of a word, Parlour guesses");
        visitor.fills("length", "9" + Keys.ENTER);
        String slipped = visitor.reads(".status bdi");
        assertThat(word).contains(slipped);
        visitor.clicks("No, it is not there");
        visitor.sees(".lives", "5 lives left");
        visitor.reloads();

        visitor.hears(".answers .key", "Change " + slipped + ": not there");
        visitor.taps(".answers .key");
        visitor.sees(".status bdi", slipped);
        marks(visitor, word, 1);
        visitor.sees(".lives", "6 lives left");
        visitor.meetsNoBarrier();
        visitor.photographs("solve-word");

        for (int turn = 2; !visitor.reads(".panel").contains("I think it is detective."); turn++) {
            marks(visitor, word, turn);
        }
        visitor.photographs("solve-word-hunch");
        visitor.clicks("That is my word");
        visitor.sees(".status", "Your word is detective!");
        visitor.meetsNoBarrier();
    }

    @Test
    void aWordThatParlourDoesNotKnowIsSpeltOutInTheReadersLanguage(Visitor visitor) {
        visitor.browser().useLanguage("es");
        visitor.opens("/hangman/solve");
        visitor.fills("length", "3" + Keys.ENTER);

        for (int turn = 1; visitor.reads(".status").startsWith("¿Tiene"); turn++) {
            marks(visitor, "aea", turn);
        }

        visitor.sees(".status", "Tu palabra es aea");
    }

    @Test
    void aWordFromElsewhereGetsALetterAndASlipIsShownBesideItsField(Visitor visitor) {
        visitor.opens("/hangman/advice");
        visitor.fills("progress", "?ete?t??e");
        visitor.fills("misses", "a, OT" + Keys.ENTER);
        visitor.sees(".refusal", "“T” cannot be both in the word and a miss.");
        visitor.finds("[name=misses][aria-invalid]");

        visitor.fills("misses", "ao" + Keys.ENTER);
        visitor.sees(".status", "Try the letter");
        visitor.sees(".fits", "detective");
        visitor.meetsNoBarrier();
        visitor.photographs("solve-word-advice");
    }

    private static void gives(Visitor visitor, Clue clue) {
        visitor.taps("[name=exact][value='" + clue.exact() + "']");
        visitor.taps("[name=misplaced][value='" + clue.misplaced() + "']");
        visitor.taps(".panel form > .primary");
    }

    private static void seesClues(Visitor visitor, int count) {
        eventually(() -> assertThat(visitor.driver().findElements(By.cssSelector(".mend")))
                .hasSize(count));
    }

    /** Answers truly for the letter that is asked, and waits until that is the given number of answers. */
    private static void marks(Visitor visitor, String word, int answers) {
        String letter = visitor.reads(".status bdi");
        for (int place = word.indexOf(letter); place >= 0; place = word.indexOf(letter, place + 1)) {
            visitor.taps(".slots > :nth-child(" + (place + 1) + ") .tile");
        }
        visitor.taps(".panel > .primary");
        eventually(() -> assertThat(
                        visitor.driver().findElements(By.cssSelector(".answers .key:not([data-state=advised])")))
                .hasSize(answers));
    }
}
