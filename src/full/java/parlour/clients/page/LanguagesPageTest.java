package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class LanguagesPageTest {

    private final Api api = Api.anonymous();

    @Test
    void aWordInAnotherScriptHasItsOwnKeysAndALatinKeyCostsNothing(Visitor visitor) {
        visitor.opens(api.newGame("hangman", Map.of("word", "привет", "clue", "A greeting")));
        visitor.sees(".clue", "A greeting");
        visitor.types("e");
        visitor.sees(".status", "another alphabet");
        visitor.meetsNoBarrier();

        List.of("п", "р", "и", "в", "е").forEach(visitor::clicks);
        visitor.hears(".tiles", "п, р, и, в, е, blank");
        visitor.sees(".tally", "6 LIVES LEFT");
        visitor.clicks("т");
        visitor.sees(".ending", "You won!");
    }

    @Test
    void hebrewReadsFromTheRightWhateverTheLanguageSays(Visitor visitor) {
        visitor.opens(api.newGame("hangman", Map.of("word", "שלום")));
        visitor.clicks("ש");
        visitor.hears(".tiles", "ש, blank, blank, blank");
        assertThat(visitor.finds(".status").getDomProperty("textContent")).contains("\u2068ש\u2069");

        assertThat(visitor.finds(".tile:first-child").getRect().getX())
                .isGreaterThan(visitor.finds(".tile:last-child").getRect().getX());
        visitor.meetsNoBarrier();
    }

    @Test
    void aVowelSignHasAKey(Visitor visitor) {
        visitor.opens(api.newGame("hangman", Map.of("word", "किताब", "language", "hi")));
        visitor.clicks("◌ि");

        visitor.hears(".tiles", "कि, blank, blank");
        visitor.sees(".language", "Hindi");
        visitor.meetsNoBarrier();
    }

    @Test
    void onlyTheKeyThatWasGuessedIsMarked(Visitor visitor) {
        visitor.opens(api.newGame("hangman", Map.of("word", "knyga", "language", "lt")));
        visitor.types("i");
        visitor.hears(".key:not([data-state=''])", "i, wrong");

        visitor.opens(api.newGame("hangman", Map.of("word", "été", "language", "fr")));
        visitor.fills("guess", "é" + Keys.ENTER);
        visitor.hears(".key:not([data-state=''])", "e, right");
    }

    @Test
    void theBoardSaysWhenAccentsMustMatchAndHasKeysForThem(Visitor visitor) {
        visitor.opens(api.newGame("hangman", Map.of("word", "Süße", "language", "de", "strictAccents", true)));
        visitor.sees(".language", "German", "Accents must match");
        visitor.clicks("ü");
        visitor.clicks("ß");

        visitor.hears(".tiles", "blank, ü, ß, blank");
        assertThat(visitor.reads(".keyboard")).contains("ß").doesNotContain("SS");
        visitor.meetsNoBarrier();
    }

    @Test
    void theChosenLanguageBringsItsCategoriesAndHoldsForTheNextGame(Visitor visitor) {
        visitor.opens("/hangman");
        visitor.taps("main option[value=es]");
        visitor.taps("option[value=animales]");
        visitor.meetsNoBarrier();
        visitor.clicks("Start");
        visitor.sees(".keyboard", "Ñ");
        visitor.givesUp();

        visitor.clicks("Play again");
        visitor.sees(".status", "Guess the word");
        visitor.sees(".tally", "Spanish", "animals");
        visitor.clicks("Hangman");
        visitor.finds("option[value=animales]:checked");
    }

    @Test
    void aWordsPictureShowsAtTheEnd(Visitor visitor) {
        Map<String, Object> options = IntStream.range(0, 20)
                .mapToObj(seed -> Map.<String, Object>of("language", "es", "category", "animales", "seed", seed))
                .filter(tried -> picture(tried) != null)
                .findFirst()
                .orElseThrow();

        visitor.opens(api.newGame("hangman", options));
        assertThat(visitor.driver().findElements(By.cssSelector(".picture"))).isEmpty();
        visitor.givesUp();

        visitor.sees(".picture", picture(options));
    }

    @Test
    void aGuestHasOneDailyPuzzleInEachLanguageAndComesBackToTheLast(Visitor visitor) {
        visitor.opens("/hangman/daily");
        String english = visitor.path();
        visitor.opens("/hangman");
        visitor.clicks("French");
        visitor.sees(".language", "French");
        String french = visitor.path();

        visitor.opens("/hangman/daily");
        assertThat(visitor.path()).isEqualTo(french).isNotEqualTo(english);
        visitor.opens("/hangman/daily/en");
        assertThat(visitor.path()).isEqualTo(english);
    }

    @Test
    void aChallengeCanBeDrawnFromAnotherCatalogue(Visitor visitor) {
        Owner.signsUp(visitor, "lehrerin");
        visitor.opens("/challenges");
        visitor.clicks("Parlour chooses");
        visitor.taps("fieldset:enabled option[value=de]");
        visitor.taps("option[value=tiere]");
        visitor.meetsNoBarrier();
        visitor.clicks("Get the link");
        visitor.clicks("Play round 1");

        visitor.sees(".tally", "German", "animals");
    }

    private String picture(Map<String, Object> options) {
        return api.post(api.newGame("hangman", options) + "/give-up").path("picture");
    }
}
