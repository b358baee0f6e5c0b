package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class ChallengePageTest {
    @Test
    void aTeacherPastesAListAPupilPlaysItAndTheTeacherDownloadsTheResults(Visitor visitor) {
        visitor.opens("/challenges");
        visitor.fills("title", "<i>Week 3");
        visitor.fills("list", "café\n\n123");
        Owner.sendsAs(visitor, "page-teacher");
        visitor.sees(".refusal", "3", "'123'");
        visitor.meetsNoBarrier();
        visitor.fills("list", " café \n\nox\n");
        visitor.sees(".entries", "2 words");
        visitor.clicks("Get the link");
        visitor.sees("h1", "<i>Week 3");
        String link = visitor.reads("pre");
        visitor.clicks("page-teacher");
        Owner.confirms(visitor, "Show my token");
        String teacher = visitor.reads("pre");

        visitor.changesDevice();
        visitor.follows(link);
        visitor.fills("name", "Emma B" + Keys.ENTER);
        visitor.finds(".keyboard");
        assertThat(visitor.reads(".tools")).doesNotContain("coach", "hint");
        visitor.types("czafe");
        visitor.clicks("Next round");
        visitor.finds(".keyboard");
        visitor.types("ox");
        visitor.clicks("See the standings");
        visitor.sees(".you", "1 Emma B (you) 2/2 2 1 0");
        visitor.sees("#account", "Sign up");
        visitor.meetsNoBarrier();

        visitor.changesDevice();
        visitor.opens("/me");
        visitor.clicks("I have a token");
        visitor.fills("token", teacher + Keys.ENTER);
        visitor.sees("h1", "page-teacher");
        visitor.follows(link);
        visitor.clicks("Results by word and by player");
        visitor.sees(".overview", "café", "Emma B");
        visitor.clicks("Download the results (CSV)");
        assertThat(visitor.receives("_i_Week 3 results.csv")).contains("Emma B", "café", "ox");
    }

    @Test
    void theStandingsShowTheLivesLostInWinsAndTheHints(Visitor visitor) {
        visitor.opens("/challenges");
        visitor.fills("list", "ox\ncat");
        visitor.fills("maxHints", "1");
        Owner.sendsAs(visitor, "takes-a-hint");
        visitor.clicks("Play round 1");
        visitor.clicks("Free hint");
        visitor.sees(".status", "Hint:");
        assertThat(visitor.reads(".tools")).isEqualTo("Give up");
        visitor.types("zqox");
        visitor.clicks("Next round");
        visitor.finds(".keyboard");
        visitor.types("zqjxkv");
        visitor.clicks("See the standings");

        visitor.sees(".ranking", "Won Lives lost in wins Hints", "takes-a-hint (you) 2/2 1 2 1");
    }

    @Test
    void aClosingTimeThatHasPassedIsRefusedBesideItsField(Visitor visitor) {
        visitor.opens("/challenges");
        visitor.clicks("Parlour chooses");
        visitor.driver().executeScript("document.querySelector('[name=closesAt]').value = '2020-01-08T15:00'");

        Owner.sendsAs(visitor, "sets-it-too-late");

        visitor.sees("label:has([name=closesAt]) + .refusal", "That time has already passed.");
    }

    @Test
    void theFormFitsASmallPhoneWithLargeText(Visitor visitor) {
        visitor.opens("/challenges");
        visitor.driver().executeScript("document.documentElement.style.fontSize = '200%'");
        visitor.meetsNoBarrier();
    }

    @Test
    void theStandingsOfDrawnRoundsShowTheCoachAndUpdateByThemselves(Visitor visitor) {
        visitor.opens("/challenges/mastermind");
        visitor.clicks("Parlour chooses");
        visitor.fills("rounds", "1");
        Owner.sendsAs(visitor, "coachs-rival");
        visitor.clicks("Play round 1");
        visitor.givesUp();
        visitor.clicks("See the standings");
        visitor.sees(".you", "1/1 0");
        visitor.sees(".coach", "The coach 1/1 1");

        Api latecomer = Api.newPlayer();
        latecomer.post(visitor.path() + "/games").then().statusCode(201);
        visitor.sees(".ranking", latecomer.name() + " 0/1");
    }
}
