package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** No word of a list is lost, and none comes back, unless its author has seen that. */
@ExtendWith({RunningParlour.class, InBrowser.class})
class ListDraftPageTest {

    @Test
    void anUnplayableWordStopsTheListUntilItIsMendedOrLeftOut(Visitor visitor) {
        Api teacher = Owner.signsUp(visitor, "edits-one-row");
        visitor.opens("/hangman/lists");
        visitor.fills("list", "ca\n123\ndog");
        appends(visitor, "t");

        visitor.clicks("Save the list");
        visitor.sees(".refusal", "Line 2, “123”, cannot be played.");
        visitor.reloads();
        visitor.clicks("Save the list");
        visitor.sees(".refusal", "Line 2, “123”, cannot be played.");
        visitor.meetsNoBarrier();

        visitor.clicks("Leave it out");
        visitor.clicks("Save the list");
        visitor.sees("main header", "2 WORDS");
        assertThat(words(teacher, visitor.path())).containsExactly("cat", "dog");
    }

    @Test
    void aFurtherColumnIsFoldedUnderItsReason(Visitor visitor) {
        visitor.opens("/hangman/lists");
        visitor.fills("list", "ox;pulls;farm\nemu;runs;bush\nowl;hoots;wood\neel;swims;river");
        visitor.sees(".entries", "4 words");
        assertThat(visitor.reads(".skipped")).containsOnlyOnce("Only a word").doesNotContain("river");
        visitor.photographs("list-folded");
        visitor.meetsNoBarrier();

        visitor.taps(".skipped summary");

        visitor.sees(".skipped", "Line 4: river");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDraftGoesWithItsList(boolean deletedHere, Visitor visitor) {
        Api teacher = Owner.signsUp(visitor, "deletes-here-" + deletedHere);
        String list = saved(teacher, "cat");
        visitor.opens("/challenges/hangman/" + Play.id(list));
        appends(visitor, "fish");
        visitor.opens(list);
        appends(visitor, "fish");

        if (deletedHere) {
            Owner.confirms(visitor, "Delete the list");
            visitor.sees("h1", "Set a challenge");
        } else {
            teacher.delete(list);
            visitor.reloads();
        }

        assertThat(String.valueOf(visitor.driver().executeScript("return JSON.stringify(localStorage)")))
                .doesNotContain("catfish");
    }

    @Test
    void aDraftOfAnOlderListIsNotSetAsTheChallenge(Visitor visitor) {
        Api teacher = Owner.signsUp(visitor, "edits-on-the-bus");
        String list = saved(teacher, "cat");
        visitor.opens("/challenges/hangman/" + Play.id(list));
        appends(visitor, "fish");
        teacher.put(list, Map.of("list", "dog\nox"));

        visitor.reloads();
        visitor.sees(".draft-notice", "This is the newer one.");
        visitor.clicks("Get the link");

        visitor.finds(".overview");
        assertThat(teacher.get(visitor.path() + "/rounds").<List<String>>path("items.secret"))
                .containsExactly("dog", "ox");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDraftReplacesANewerListOnlyWhenItsAuthorAsks(boolean leftThePage, Visitor visitor) {
        Api teacher = Owner.signsUp(visitor, "left-the-page-" + leftThePage);
        String list = saved(teacher, "cat");
        visitor.opens(list);
        appends(visitor, "fish");
        teacher.put(list, Map.of("list", "dog\nox"));

        if (leftThePage) {
            visitor.opens(list);
        } else {
            visitor.clicks("Save the list");
        }
        visitor.sees(".draft-notice", "This is the newer one.");
        visitor.sees(".entries", "2 words");
        visitor.meetsNoBarrier();
        assertThat(words(teacher, list)).containsExactly("dog", "ox");

        visitor.clicks("Show my unsaved version instead");
        visitor.sees(".draft-notice", "have not saved");
        visitor.clicks("Save the list");
        visitor.sees("main header", "Saved.");
        assertThat(words(teacher, list)).containsExactly("catfish");
    }

    @Test
    void aListThatIsSetAgainStillHoldsToItsAccents(Visitor visitor) {
        Api teacher = Owner.signsUp(visitor, "minds-accents");
        visitor.opens("/challenges");
        visitor.fills("title", "Accents");
        visitor.fills("list", "café");
        visitor.finds(".entries");
        visitor.taps("[name=strictAccents]");
        visitor.taps("[name=keep]");
        visitor.clicks("Get the link");
        visitor.sees("h1", "Accents");

        visitor.opens("/hangman/lists/" + teacher.get("/hangman/lists").path("items[0].id"));
        appends(visitor, "s");
        visitor.clicks("Save the list");
        visitor.sees("main header", "Saved.");
        visitor.clicks("Set it as a challenge");
        visitor.clicks("Get the link");

        visitor.finds(".overview");
        assertThat(Api.newPlayer().post(visitor.path() + "/games").<Boolean>path("strictAccents"))
                .isTrue();
    }

    private static String saved(Api teacher, String text) {
        return Play.begun(teacher.post("/hangman/lists", Map.of("title", "Pets", "list", text)));
    }

    private static void appends(Visitor visitor, String letters) {
        visitor.finds("[aria-label='Word 1']").sendKeys(Keys.END, letters);
    }

    private static List<String> words(Api teacher, String list) {
        return teacher.get(list).path("entries.word");
    }
}
