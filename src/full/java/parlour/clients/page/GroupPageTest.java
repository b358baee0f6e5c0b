package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;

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
class GroupPageTest {

    @Test
    void aHostMakesAGroupAndLooksAfterItsMembers(Visitor visitor) {
        visitor.opens("/");
        visitor.clicks("Host a group");
        visitor.fills("title", "Class <b>4B</b>");
        Owner.sendsAs(visitor, "hosts-a-class");
        visitor.sees("h1", "Class <b>4B</b>");
        Visitor.eventually(() ->
                assertThat(visitor.finds(".qr").getDomProperty("naturalWidth")).isNotEqualTo("0"));
        var club = new Club(Api.anonymous(), Play.id(visitor.path()));

        Api mary = Api.anonymous().signedInBy(club.join("Mary <i>", "2718"));
        Play.win(mary, Play.start(mary, "mastermind"), 0);
        visitor.taps(".members li summary");
        visitor.finds(".members li form");
        visitor.meetsNoBarrier();
        visitor.fills("name", "Mary Jane" + Keys.ENTER);
        visitor.sees(".members", "1 member Mary Jane");
        visitor.finds("[name=game]").sendKeys("M");
        visitor.sees(".ranking", "1 Mary Jane 1 24");

        visitor.clicks("Mary Jane");
        Owner.confirms(visitor, "Let back in");
        club.join("Mary Jane", visitor.reads(".new-pin")).then().statusCode(200);
        mary.get("/players/me").then().statusCode(401);
        Owner.confirms(visitor, "Remove");
        visitor.sees(".members", "0 members");

        visitor.clicks("Close to new members");
        visitor.sees("main", "nobody new can join");
        assertProblem(club.join("Peter", "2718"), 409, "group-closed");
        visitor.clicks("Rename or delete the group");
        Owner.confirms(visitor, "Delete the group");
        visitor.sees("h1", "Host a group");
        assertProblem(club.join("Peter", "2718"), 404, "not-found");
    }

    @Test
    void membersShareAComputerAndComeBackOnAnother(Visitor visitor) {
        Club club = Club.create();
        visitor.opens(club.path());
        visitor.meetsNoBarrier();
        visitor.losesTheNextAnswer();
        enter(visitor, "Mary O'Neil", "2718");
        visitor.clicks("Try again");
        visitor.clicks("Play");
        visitor.clicks("Play now");
        visitor.finds(".keyboard");
        String game = visitor.path();

        visitor.opens(club.path());
        visitor.taps(".seat button");
        enter(visitor, "Peter", "3141");
        visitor.sees(".seat", "Welcome, Peter");
        visitor.meetsNoBarrier();
        assertThat(visitor.driver()
                        .executeScript("return JSON.stringify(localStorage)")
                        .toString())
                .doesNotContain("Mary", Play.id(game), "pin");
        visitor.clicks("Leaders");
        visitor.sees("h1", "Your group’s leaders");
        visitor.opens("/me");
        visitor.confirms("Sign out");
        visitor.sees("main", "Join, or come back");

        visitor.changesDevice();
        visitor.opens(club.path());
        enter(visitor, "mary o'neil", "3141");
        visitor.sees(".refusal", "give the right pin");
        enter(visitor, "mary o'neil", "2718");
        visitor.clicks("Play");
        visitor.clicks("Carry on");
        visitor.finds(".keyboard");
        assertThat(visitor.path()).isEqualTo(game);
    }

    @Test
    void aPlayerWithNoPasswordIsWarnedBeforeAMemberTakesTheirPlace(Visitor visitor) {
        visitor.signsUp("has-no-password");
        visitor.opens(Club.create().path());

        enter(visitor, "Peter", "3141");
        visitor.sees("dialog", "Sign out has-no-password?", "lost for good");
        visitor.clicks("Cancel");

        visitor.sees("#account", "has-no-password");
    }

    @Test
    void aMemberIsLetBackInByOneRequestWhoseAnswerMayBeLost(Visitor visitor) {
        Club club = Club.hostedBy(Owner.signsUp(visitor, "hosts-in-a-tunnel"));
        club.join("Mary", "2718");
        visitor.opens(club.path());
        visitor.clicks("Mary");
        visitor.losesTheNextAnswer();

        Owner.confirms(visitor, "Let back in");
        visitor.sees("#trouble", "did not answer");
        assertThat(club.host().get(club.path() + "/members").<List<Boolean>>path("items.hasPin"))
                .containsExactly(true);

        Owner.confirms(visitor, "Try again");
        club.join("Mary", visitor.reads(".new-pin")).then().statusCode(200);
    }

    @Test
    void aHostSeesTheResultsOfAMembersChallengeAndRemovesIt(Visitor visitor) {
        Club club = Club.hostedBy(Owner.signsUp(visitor, "keeps-an-eye"));
        Api mary = club.join("Mary");
        Api peter = club.join("Peter");
        String challenge =
                Play.begun(mary.post("/hangman/challenges", Map.of("title", "Pets", "list", "ox", "group", club.id())));
        Play.win(peter, Play.begun(peter.post(challenge + "/games")), 0);

        visitor.opens(club.path());
        visitor.sees(".mine", "The group’s challenges", "Pets");
        visitor.taps(".mine a");
        visitor.clicks("Results by word and by player");
        visitor.sees(".hardest", "ox 1 of 1");
        visitor.clicks("Rename, close or delete");
        Owner.confirms(visitor, "Delete");

        visitor.sees("h1", "Set a challenge");
        assertProblem(mary.get(challenge), 404, "not-found");
    }

    private static void enter(Visitor visitor, String name, String pin) {
        visitor.fills("name", name);
        visitor.fills("pin", pin + Keys.ENTER);
    }
}
