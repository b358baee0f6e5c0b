package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;

import java.time.Duration;
import java.time.Instant;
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
        visitor.clicks("Rename, hand over or delete");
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
        enter(visitor, "new", "Mary O'Neil", "2718");
        visitor.clicks("Try again");
        visitor.clicks("Play");
        visitor.clicks("Play now");
        visitor.finds(".keyboard");
        String game = visitor.path();

        visitor.opens(club.path());
        visitor.taps(".seat button");
        enter(visitor, "new", "Peter", "3141");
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
        visitor.fills("name", "Mary");
        visitor.fills("pin", "2718" + Keys.ENTER);
        visitor.sees(".radios + .refusal", "Choose one");
        enter(visitor, "back", "Mary", "2718");
        visitor.sees("label:has([name=name]) + .refusal", "Mary");
        enter(visitor, "back", "mary o'neil", "3141");
        visitor.sees("label:has([name=pin]) + .refusal", "pin");
        assertThat(club.host().get(club.path() + "/members").<List<String>>path("items.name"))
                .containsExactlyInAnyOrder("Mary O'Neil", "Peter");
        enter(visitor, "back", "mary o'neil", "2718");
        visitor.clicks("Play");
        visitor.clicks("Carry on");
        visitor.finds(".keyboard");
        assertThat(visitor.path()).isEqualTo(game);
    }

    @Test
    void aPlayerWithNoPasswordIsWarnedBeforeAMemberTakesTheirPlace(Visitor visitor) {
        visitor.signsUp("has-no-password");
        visitor.opens(Club.create().path());

        enter(visitor, "new", "Peter", "3141");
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
        visitor.sees(".work", "Pets");
        visitor.taps(".work li a");
        visitor.clicks("Results by word and by player");
        visitor.sees(".hardest", "ox 1 of 1");
        visitor.clicks("Rename, close or delete");
        Owner.confirms(visitor, "Delete");

        visitor.sees("h1", "Set a challenge");
        assertProblem(mary.get(challenge), 404, "not-found");
    }

    @Test
    void aRegisterBecomesMembersWithASlipEach(Visitor visitor) {
        Club club = Club.hostedBy(Owner.signsUp(visitor, "has-a-register"));
        club.join("Ada Byron", "2718");
        visitor.opens(club.path());
        visitor.losesTheNextAnswer();
        visitor.fills("names", "1. Sam T\n\n2.  Zoë <b>\nada byron\n");
        visitor.clicks("Add them");
        visitor.clicks("Try again");
        visitor.sees(".members", "3 members", "Already in the group", "2 slips");
        assertThat(visitor.screen()).doesNotContain("Your pin is");

        visitor.clicks("Close to new members");
        visitor.sees("main", "nobody new can join");
        visitor.clicks("Show them here");
        visitor.sees(".slips", "Class 4B Sam T", "Zoë <b>", club.id());
        visitor.meetsNoBarrier();
        String first = visitor.reads(".slips .new-pin");
        club.join("Sam T", first).then().statusCode(200);
        club.join("Ada Byron", "2718").then().statusCode(200);
        assertThat(visitor.driver()
                        .executeScript("return JSON.stringify([localStorage, sessionStorage])")
                        .toString())
                .doesNotContain("Sam T");

        visitor.reloads();
        visitor.clicks("Rename, hand over or delete");
        Owner.confirms(visitor, "New pins and slips for everyone");
        visitor.sees(".members", "3 slips");
        visitor.clicks("Show them here");
        club.join("Ada Byron", visitor.reads(".slips .new-pin")).then().statusCode(200);
    }

    @Test
    void renamingOntoANameInUseAsksFirst(Visitor visitor) {
        Club club = Club.hostedBy(Owner.signsUp(visitor, "has-two-zoes"));
        club.put("1", "Ada");
        club.put("2", "Zoë");
        visitor.opens(club.path());
        visitor.clicks("Ada");

        visitor.fills("name", "zoe" + Keys.ENTER);
        visitor.sees("dialog", "Zoë is in the group already");
        visitor.clicks("Yes, do it");

        visitor.sees(".register", "zoe Zoë");
    }

    @Test
    void pupilsSeeWhatIsToDoAndTheirTeacherWhoHasNotBegun(Visitor visitor) {
        Club club = Club.hostedBy(Owner.signsUp(visitor, "sets-work"));
        Api mary = Api.anonymous().signedInBy(club.join("Mary", "2718"));
        Api peter = club.join("Peter");
        club.join("Ada");
        String friday = Instant.now().plus(Duration.ofDays(4)).toString();
        String pets = Play.begun(club.host()
                .post(
                        "/hangman/challenges",
                        Map.of("title", "Pets", "list", "ox\ncat", "group", club.id(), "closesAt", friday)));
        Play.win(mary, Play.begun(mary.post(pets + "/games")), 0);
        Play.win(peter, Play.begun(peter.post(pets + "/games")), 0);
        Play.win(peter, Play.begun(peter.post(pets + "/games")), 0);

        visitor.opens(club.path());
        visitor.sees(".work", "Pets By", "1 of 3 has finished", "Not begun: Ada");
        visitor.meetsNoBarrier();
        visitor.clicks("Set work");
        visitor.fills("list", "red");
        visitor.fills("title", "Colours");
        visitor.finds(".entries");
        visitor.clicks("Get the link");
        visitor.sees("h1", "Colours");

        visitor.changesDevice();
        visitor.opens(club.path());
        enter(visitor, "back", "Mary", "2718");
        visitor.clicks("Play");
        visitor.finds(".game-table");
        visitor.sees(".work", "To do Pets By", "1 of 2 rounds done Colours 1 round, not begun");
        visitor.meetsNoBarrier();
        Play.win(mary, Play.begun(mary.post(pets + "/games")), 0);
        visitor.reloads();
        visitor.sees(".work", "To do Colours");
    }

    @Test
    void aHostGivesTheGroupTheirTimeZoneAndHandsItOver(Visitor visitor) {
        Club club = Club.hostedBy(Owner.signsUp(visitor, "moves-on"));
        club.host().patch(club.path(), Map.of("timeZone", "Pacific/Chatham"));
        Api successor = Api.newPlayer();
        visitor.opens(club.path());
        visitor.sees(".invitation", "another time zone (Chatham");
        visitor.taps(".invitation button");
        Object own = visitor.driver().executeScript("return new Intl.DateTimeFormat().resolvedOptions().timeZone");
        Visitor.eventually(() ->
                assertThat(successor.get(club.path()).<String>path("timeZone")).isEqualTo(own));
        visitor.reloads();

        visitor.fills("host", "nobody-at-all" + Keys.ENTER);
        Owner.proves(visitor, Owner.PASSWORD);
        visitor.sees("label:has([name=host]) + .refusal", "No player has this name");
        visitor.fills("host", successor.name() + Keys.ENTER);
        Owner.proves(visitor, Owner.PASSWORD);

        visitor.sees("h1", "Host a group");
        successor.get(club.path() + "/members").then().statusCode(200);
    }

    @Test
    void aRemovedMemberIsToldSoInPlainWords(Visitor visitor) {
        Club club = Club.create();
        visitor.opens(club.path());
        enter(visitor, "new", "Mary", "2718");
        visitor.clicks("Play");
        visitor.finds(".game-table");
        club.host().delete(club.path() + "/members/" + club.join("Mary", "2718").path("key"));

        visitor.clicks("Play now");

        visitor.sees("#trouble", "signed out");
        assertThat(visitor.screen()).doesNotContain("Authorization", "Bearer", "POST");
    }

    private static void enter(Visitor visitor, String way, String name, String pin) {
        visitor.taps("[name=way][value=" + way + "]");
        visitor.fills("name", name);
        visitor.fills("pin", pin + Keys.ENTER);
    }
}
