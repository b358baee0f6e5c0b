package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** Two browsers at once: a host's, and a friend's phone. */
@ExtendWith(InBrowser.class)
class LivePageTest {

    private static Visitor friend;

    private static Visitor friendOf(Visitor host) {
        if (friend == null) {
            friend = new Visitor(Browser.start(host.downloads()), host.origin(), host.downloads());
        }
        friend.changesDevice();
        friend.usesScreen(360, 740);
        return friend;
    }

    @AfterAll
    static void friendLeaves() {
        if (friend != null) {
            friend.driver().quit();
        }
    }

    @Test
    void aPlayerSetsAWordAndWatchesAFriendPlayIt(Visitor host) {
        Visitor friend = friendOf(host);
        host.signsUp("lamplighter");
        host.opens("/hangman");
        host.clicks("Set your own word for a friend");
        host.fills("word", "lamp" + Keys.ENTER);
        friend.follows(host.reads("pre"));
        host.clicks("Watch them play");
        host.sees(".status", "Waiting for the first guess");

        friend.types("lz");
        host.sees(".misses", "Z");
        assertThat(friend.reads(".tools")).doesNotContain("Give up");
        host.meetsNoBarrier();
        host.photographs("watching");

        friend.types("amp");
        host.sees(".ending", "Solved!", "lamp");
        friend.sees(".ending", "Solved!", "lamp");
    }

    @Test
    void twoPlayOneBoardAndSeeWhoGuessedWhatThoughAnAnswerIsLost(Visitor host) {
        Visitor friend = friendOf(host);
        var ada = new Api(RunningParlour.parlour().url(), "ada-at-table", host.signsUp("ada-at-table"));
        host.opens("/mastermind");
        host.clicks("Play one board together");
        host.sees(".company", "Nobody has guessed yet");
        // On from here with a code that the test knows.
        host.opens(ada.newGame("mastermind", Map.of("code", "3632", "shared", true)));
        friend.follows(host.reads(".company pre"));
        friend.clicks("Play under a name");
        friend.fills("name", "bob-at-table" + Keys.ENTER);
        Visitor.eventually(() -> assertThat(friend.reads(".company")).doesNotContain("Play under a name"));

        host.types("1122", Keys.ENTER);
        friend.sees(".guessers", "ada-at-table");
        friend.losesTheNextAnswer();
        friend.types("3344", Keys.ENTER);
        host.sees(".guessers li", "bob-at-table");
        host.types("5566", Keys.ENTER);
        friend.sees(".secret", "9 guesses left");
        friend.clicks("Try again");
        host.usesScreen(1280, 900);
        friend.meetsNoBarrier();
        host.photographs("together");

        host.givesUp();
        friend.sees(".ending", "Not solved", "3632");
        assertThat(ada.get(host.path() + "/moves").<List<String>>path("items.value"))
                .containsExactly("1122", "3344", "5566", null);
    }

    @Test
    void aBoardTogetherTakesTheOptionsOnShowAndPlayingAgainKeepsThemAndTheFriend(Visitor host) {
        Visitor friend = friendOf(host);
        host.opens("/hangman");
        host.clicks("Easy");
        host.taps("main option[value=es]");
        host.clicks("Play one board together");
        host.sees(".tally", "Spanish", "8 LIVES LEFT");
        String first = host.path();
        friend.follows(host.reads(".company pre"));
        host.types("e");
        friend.sees(".guessers", "Player 1 e");
        friend.types("a");
        host.sees(".guessers", "Player 2 a");
        host.types("o");
        friend.sees(".guessers", "Player 1 o Player 2 a Player 1 e");
        host.givesUp();

        friend.clicks("Play again");
        friend.finds(".keyboard");
        host.clicks("Play again");
        host.finds(".keyboard");
        host.sees(".tally", "Spanish", "8 LIVES LEFT");
        assertThat(host.path()).isEqualTo(friend.path()).isNotEqualTo(first);

        host.clicks("Let others watch");
        friend.follows(host.reads(".onlookers pre"));
        friend.sees(".status", "Waiting for the first guess");
    }

    @Test
    void whoeverSetsAWordWithoutAnAccountFindsTheLinkAgain(Visitor setter) {
        setter.opens("/hangman");
        setter.fills("word", "lampe");
        setter.taps("details option[value=fr]");
        setter.clicks("Make a link");
        String link = setter.reads("pre");

        setter.opens("/hangman");
        setter.sees(".places", "Shared");
        setter.clicks("_ _ _ _ _");
        setter.sees(".company pre", link);
        setter.givesUp();
        setter.clicks("Play again");
        setter.finds(".keyboard");
        setter.sees(".tally", "French");
    }

    @Test
    void aLinkThatNoOtherDeviceCanOpenSaysSo(Visitor usual) {
        var visitor = new Visitor(usual.browser(), RunningParlour.parlour().url(), usual.downloads());
        visitor.opens(Api.anonymous().newGame("hangman", Map.of("shared", true)));

        visitor.sees(".company .reach", "works only on this computer", "in place of 127.0.0.1");
    }

    @Test
    void aWatcherWhoLosesTheConnectionEndsOnTheTrueState(Visitor host) {
        Visitor friend = friendOf(host);
        host.opens(Api.anonymous().newGame("hangman", Map.of("word", "lamp")));
        host.clicks("Let others watch");
        friend.follows(host.reads(".onlookers pre"));
        friend.sees(".live-light", "LIVE");

        friend.goesOffline();
        // The page hangs up whenever its tab is hidden or shown.
        friend.driver().executeScript("document.dispatchEvent(new Event('visibilitychange'))");
        friend.sees(".live-light", "RECONNECTING");
        host.types("lamp");
        host.sees(".ending", "You won!");
        friend.goesOnline();

        friend.sees(".ending", "Solved!", "lamp");
    }
}
