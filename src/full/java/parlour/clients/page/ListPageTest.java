package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** A list is corrected in its preview, and practised to its end. */
@ExtendWith({RunningParlour.class, InBrowser.class})
class ListPageTest {

    @Test
    void aCorrectedShapeGoesIntoTheChallenge(Visitor visitor) {
        Api teacher = Owner.signsUp(visitor, "corrects-the-shape");
        visitor.usesScreen(360, 1400);
        visitor.opens("/challenges");
        visitor.fills("list", "dog, perro\ncat, gato");
        visitor.sees(".entries", "2 words");

        visitor.taps(".shape summary");
        visitor.finds(".shape .stack .stack + .stack option[value=',']").click();
        visitor.clicks("Swap words and clues");
        Visitor.eventually(
                () -> assertThat(visitor.finds("[aria-label='Word 1']").getDomProperty("value"))
                        .isEqualTo("perro"));
        visitor.photographs("list-shape");
        assertThat(visitor.overflows()).isEmpty();
        visitor.meetsNoBarrier();
        visitor.reloads();
        visitor.clicks("Get the link");

        visitor.finds(".overview");
        assertThat(teacher.get(visitor.path() + "/rounds").<List<String>>path("items.secret"))
                .containsExactly("perro", "gato");
    }

    @Test
    void oneClickDropsANoteThatWasReadAsAWord(Visitor visitor) {
        Api teacher = Owner.signsUp(visitor, "drops-a-row");
        visitor.opens("/hangman/lists");
        visitor.fills("list", "cat\ndog\nTest on Friday");
        visitor.sees(".entries", "3 words");

        visitor.taps("[aria-label='Remove word 3']");
        visitor.clicks("Save the list");

        visitor.sees("main header", "2 WORDS");
        assertThat(teacher.get(visitor.path()).<List<String>>path("entries.word"))
                .containsExactly("cat", "dog");
    }

    @Test
    void aFileThatIsNotUtf8IsRefusedWithTheWayOut(Visitor visitor) {
        visitor.opens("/hangman/lists");
        visitor.finds("textarea");
        visitor.driver().executeScript("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([new Uint8Array([0x6e, 0x69, 0xf1, 0x6f])], "excel.csv"));
                document.querySelector("textarea").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
                """);

        visitor.sees("body", "Save it as “CSV UTF-8”");
        assertThat(visitor.finds("textarea").getDomProperty("value")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void practiceBringsAMissedWordBackAndEndsWithWhatWasLearnt(boolean signedUp, Visitor visitor) {
        String list = Play.begun(Api.newPlayer().post("/hangman/lists", Map.of("list", "ox: pulls\nemu: runs")));
        if (signedUp) {
            visitor.signsUp("practises");
        }
        visitor.usesScreen(360, 800);
        visitor.opens("/hangman/practise/" + Play.id(list));
        visitor.clicks("Start practising");
        visitor.sees(".eyebrow", "0 OF 2");
        List<String> words = visitor.reads(".game").contains("pulls") ? List.of("ox", "emu") : List.of("emu", "ox");

        visitor.givesUp();
        visitor.sees(".ending", "This word will come back");
        visitor.meetsNoBarrier();
        for (String word : words.reversed()) {
            visitor.clicks("Next word");
            visitor.finds(".keyboard");
            visitor.types(word);
            visitor.finds(".ending.won");
            visitor.photographs("practice-" + words.indexOf(word));
            visitor.reloads();
        }

        visitor.sees(".learnt", "all 2 words", "first try: " + words.getLast(), "more tries: " + words.getFirst());
        visitor.meetsNoBarrier();
        visitor.clicks("Play again");
        visitor.sees(".eyebrow", "0 OF 2");
    }
}
