package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class HangmanPageTest {
    @Test
    void aGameIsResumedAfterAReloadThenWonAndReviewed(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("hangman", Map.of("word", "detective")));
        visitor.clicks("t");
        visitor.types("zE");
        visitor.hears(".tiles", "blank, e, t, e, blank, t, blank, blank, e");

        visitor.reloads();
        visitor.hears(".key:not([data-state=''])", "e, right", "t, right", "z, wrong");
        visitor.meetsNoBarrier();

        visitor.fills("guess", "detect" + Keys.ENTER);
        visitor.sees(".status", "9 letters");
        visitor.types(Keys.END, "ive", Keys.ENTER);
        visitor.sees(".ending", "You won!", "detective");
        visitor.clicks("Review my game");
        visitor.sees(".review", "ordinary words", "The coach’s guess");
        assertThat(visitor.reads(".review")).doesNotContain("→", "Skill", "Luck");
        visitor.meetsNoBarrier();
    }

    @Test
    void theSixthMissLoses(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("hangman", Map.of("word", "ice cream")));
        visitor.types("zzqxjkv");
        visitor.sees(".ending", "You lost", "ice cream");
        assertThat(visitor.finds(".figure").getDomAttribute("src")).endsWith("/gallows/10.svg");
    }

    @Test
    void theChosenOptionsHoldForTheNextGameToo(Visitor visitor) {
        visitor.opens("/hangman");
        visitor.sees(".rules", "Guess one letter at a time");
        visitor.clicks("Easy");
        visitor.taps("option[value=animals]");
        visitor.meetsNoBarrier();
        visitor.clicks("Start");
        visitor.clicks("Free hint");
        visitor.sees(".tools", "Hint (1 life)");
        visitor.givesUp();
        assertThat(visitor.reads(".definition")).isNotBlank();

        visitor.clicks("Play again");
        visitor.sees(".status", "Guess the word", "8 lives");
        visitor.sees(".category", "animals");
    }

    @Test
    void theReviewShowsAHintWhereItWasTaken(Visitor visitor) {
        Api api = Api.anonymous();
        String game = api.newGame("hangman", Map.of("seed", "review"));
        api.guess(game, "q");
        String hint = api.post(game + "/hints").path("hint");
        api.guess(game, "z");
        api.post(game + "/give-up");

        visitor.opens(game);
        visitor.clicks("Review my game");
        visitor.sees(".review tr:nth-child(2)", hint + " a hint");
        visitor.sees(".review tr:nth-child(3)", "z", "→");
        visitor.meetsNoBarrier();
    }

    @Test
    void playAgainKeepsTheOptionsOfTheGameJustPlayed(Visitor visitor) {
        visitor.opens(Api.anonymous()
                .newGame("hangman", Map.of("difficulty", "hard", "category", "food", "figure", "snowman")));
        visitor.givesUp();
        visitor.clicks("Play again");

        visitor.sees(".status", "5 lives");
        visitor.sees(".category", "food");
        assertThat(visitor.finds(".figure").getDomAttribute("src")).contains("snowman");
    }

    @Test
    void everyUnfinishedGameCanBeCarriedOn(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("hangman", Map.of("word", "ox")));
        visitor.types("o");
        visitor.hears(".tiles", "o, blank");
        visitor.opens(Api.anonymous().newGame("hangman", Map.of("word", "cat")));

        visitor.opens("/");
        visitor.clicks("1 more to carry on");
        visitor.meetsNoBarrier();
        visitor.clicks("o _");
        visitor.hears(".tiles", "o, blank");
    }

    @Test
    void aLongPhraseAndEveryKeyFitASmallPhone(Visitor visitor) {
        visitor.usesScreen(360, 640);
        visitor.opens(
                Api.anonymous().newGame("hangman", Map.of("word", "May the force be with you", "clue", "A film")));

        var keys = visitor.finds(".keyboard").getRect();
        assertThat(keys.getY() + keys.getHeight()).isLessThanOrEqualTo(640);
    }

    @Test
    void aLinkToYourOwnWordOpensOnAnotherDeviceAndItsClueStaysText(Visitor visitor) {
        visitor.opens("/me");
        visitor.fills("name", "word-setter" + Keys.ENTER);
        visitor.sees("h1", "word-setter");
        visitor.clicks("Hangman");
        visitor.clicks("Set your own word for a friend");
        visitor.fills("word", "Жук");
        visitor.finds("input[name=clue]").sendKeys("<b>beetle</b>", Keys.ENTER);
        visitor.clicks("Copy the link");
        visitor.sees(".copyable", "Copied.");
        String link = visitor.reads("pre");

        visitor.changesDevice();
        visitor.follows(link);
        visitor.sees(".clue", "<b>beetle</b>");
        visitor.types("кжу");
        visitor.sees(".ending", "Solved!", "Жук");
    }
}
