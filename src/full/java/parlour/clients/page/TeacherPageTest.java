package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import parlour.people.account.Play;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class TeacherPageTest {
    @Test
    void aPasteShowsAsItWillBePlayedIsMendedAndOutlastsBack(Visitor visitor) {
        Owner.signsUp(visitor, "mends-lists");
        visitor.clicks("Challenges");
        visitor.fills("title", "Pets");
        visitor.fills("list", "Week 3 spellings\n\n1. cta: a small pet\n2. dog: it barks\n3. 123");
        visitor.sees(".entries", "2 words", "Line 1: Week 3 spellings", "Line 5: 123");
        visitor.finds("[aria-label='Word 1']").sendKeys(Keys.END, Keys.BACK_SPACE, Keys.BACK_SPACE, "at");
        visitor.taps("[aria-label='Remove word 2']");
        visitor.clicks("Mend it");
        visitor.types(Keys.END, "go");
        visitor.meetsNoBarrier();

        visitor.clicks("Leaders");
        visitor.finds(".tabs");
        visitor.driver().navigate().back();
        visitor.sees(".entries", "2 words");
        visitor.taps("[name=keep]");
        visitor.clicks("Get the link");
        visitor.sees("h1", "Pets");
        visitor.clicks("Results by word and by player");
        visitor.sees(".hardest", "cat a small pet Not played yet 123go");
        visitor.clicks("Play round 1");
        visitor.sees(".game", "a small pet");

        visitor.clicks("Challenges");
        visitor.sees(".mine", "Pets", "yours");
        visitor.sees("main", "Your word lists Pets 2 words");
        assertThat(visitor.finds("[name=list]").getDomProperty("value")).isEmpty();
    }

    @Test
    void aDroppedFileIsSavedEditedPractisedAndSet(Visitor visitor) {
        visitor.opens("/hangman/lists");
        visitor.driver().executeScript("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File(["\\uFEFFWord,Clue\\r\\nox,\\"big, strong\\"\\r\\n"], "week.csv"));
                document.querySelector("textarea").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
                """);
        visitor.sees(".entries", "1 word");
        visitor.fills("title", "Farm");
        Owner.sendsAs(visitor, "drops-files");
        visitor.sees("h1", "Farm");
        visitor.finds("[aria-label='Clue 1']").sendKeys(Keys.END, " and slow");
        visitor.clicks("Save the list");
        visitor.sees("main header", "Saved.");
        visitor.meetsNoBarrier();
        String practice = visitor.reads("pre");
        visitor.clicks("Set it as a challenge");
        visitor.clicks("Get the link");
        visitor.sees("main header", "1 ROUND", "Farm");

        visitor.changesDevice();
        visitor.follows(practice);
        visitor.clicks("Start practising");
        visitor.sees(".game", "big, strong and slow");
        visitor.types("ox");
        visitor.clicks("Play again");
        visitor.finds(".keyboard");
        visitor.sees(".game", "big, strong and slow");
    }

    @Test
    void theCreatorSeesWhatWasHardRemovesAPlayerAndClosesAndDeletes(Visitor visitor) {
        visitor.opens("/challenges");
        visitor.fills("list", "ox\nrhythm");
        Owner.sendsAs(visitor, "looks-after");
        visitor.clicks("Results by word and by player");
        String challenge = visitor.path();
        Api pupil = Api.newPlayer();
        Play.win(pupil, Play.begun(pupil.post(challenge + "/games")), 0);
        Play.giveUp(pupil, Play.begun(pupil.post(challenge + "/games")));

        visitor.sees(".hardest", "rhythm 0 of 1 1 ox 1 of 1 0");
        visitor.hears(".grid .mark", "solved", "gave up");
        visitor.meetsNoBarrier();
        visitor.clicks("Download the grid (CSV)");
        assertThat(visitor.receives("Hangman challenge grid.csv")).contains(pupil.name(), "rhythm");
        visitor.taps(".grid .remove");
        Owner.proves(visitor, Owner.PASSWORD);
        visitor.sees(".ranking", "Nobody has played yet.");
        visitor.clicks("Undo");
        visitor.sees(".ranking", pupil.name() + " 2/2");

        visitor.clicks("Rename, close or delete");
        visitor.fills("title", "Last week" + Keys.ENTER);
        visitor.sees("h1", "Last week");
        visitor.clicks("Rename, close or delete");
        visitor.clicks("Close it now");
        visitor.sees(".seat", "This challenge has closed");
        visitor.clicks("Rename, close or delete");
        Owner.confirms(visitor, "Delete");
        visitor.sees("h1", "Set a challenge");
        Api.assertProblem(pupil.get(challenge), 404, "not-found");
    }

    @Test
    void workIsSetForTheGroupWhosePageTheTeacherCameFrom(Visitor visitor) {
        Api host = Owner.signsUp(visitor, "has-two-classes");
        Club club = Club.hostedBy(host);
        Club.hostedBy(host);

        visitor.opens("/challenges/hangman/_" + club.id());
        visitor.taps("main .tabs a:not([aria-current])");
        visitor.sees("legend", "The codes");
        visitor.fills("list", "1234");
        visitor.clicks("Get the link");

        visitor.finds(".ranking");
        assertThat(host.get("/mastermind/challenges").<List<String>>path("items.group"))
                .containsExactly(club.id());
    }

    @Test
    void theResultsShowWhoHasNotBegunAndMakeTheNextListOfWhatWasMissed(Visitor visitor) {
        Club club = Club.hostedBy(Owner.signsUp(visitor, "plans-next-week"));
        Api mary = club.join("Mary");
        club.join("Sam T");
        String challenge = Play.begun(club.host()
                .post("/hangman/challenges", Map.of("title", "Week 3", "list", "ox\nrhythm", "group", club.id())));
        Play.win(mary, Play.begun(mary.post(challenge + "/games")), 0);
        Play.giveUp(mary, Play.begun(mary.post(challenge + "/games")));
        visitor.opens(challenge);

        visitor.clicks("Results by word and by player");
        visitor.sees(".not-begun", "Has not begun: Sam T.");
        visitor.clicks("Make a list of the missed words");

        visitor.sees("main header", "1 WORD", "Missed in Week 3");
        assertThat(visitor.finds("[aria-label='Word 1']").getDomProperty("value"))
                .isEqualTo("rhythm");
    }

    @Test
    void onlyTheirOwnRowIsAMembersThoughANamesakesIsTheSame(Visitor visitor) {
        Club club = Club.create();
        club.put("first", "Sam");
        club.join("Samuel", "2718");
        String key = club.host().get(club.path() + "/members").path("items.find { it.name == 'Samuel' }.key");
        club.put(key, "Sam");
        String challenge =
                Play.begun(club.host().post("/hangman/challenges", Map.of("list", "ox", "group", club.id())));
        club.as("first").post(challenge + "/players");
        club.as(key).post(challenge + "/players");

        visitor.opens(challenge + "_" + club.id());
        visitor.taps("[name=way][value=back]");
        visitor.fills("name", "Sam");
        visitor.fills("pin", "2718" + Keys.ENTER);

        visitor.sees(".standings", "1 Sam 0/1 0 0 0 1 Sam (you) 0/1");
    }

    @Test
    void aRoundInPlayOpensAfterItsCreatorHasGone(Visitor visitor) {
        Api creator = Api.newPlayer();
        visitor.signsUp("left-behind");
        visitor.opens(Play.begun(creator.post("/hangman/challenges", Map.of("words", List.of("ox")))));
        visitor.clicks("Play round 1");
        visitor.finds(".keyboard");

        creator.delete("/players/me");
        visitor.reloads();

        visitor.finds(".keyboard");
        visitor.types("ox");
        visitor.sees(".ending", "You won!");
    }

    @Test
    void oneLinkLetsAPupilIntoTheGroupAndItsChallenge(Visitor visitor) {
        Club.hostedBy(Owner.signsUp(visitor, "sets-for-4b"));
        visitor.clicks("Challenges");
        visitor.fills("list", "ox");
        visitor.finds(".entries");
        visitor.clicks("Get the link");
        String link = visitor.reads("pre");

        visitor.changesDevice();
        visitor.follows(link);
        visitor.meetsNoBarrier();
        visitor.taps("[name=way][value=new]");
        visitor.fills("name", "Mary Jane");
        visitor.fills("pin", "2468" + Keys.ENTER);
        visitor.clicks("Play round 1");
        visitor.sees(".game .eyebrow", "Mary Jane");
    }
}
