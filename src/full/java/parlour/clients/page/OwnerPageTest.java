package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import parlour.people.account.Play;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** Whoever makes something has a way back to it, and the next person at their computer cannot take it away. */
@ExtendWith({RunningParlour.class, InBrowser.class})
class OwnerPageTest {

    @Test
    void aMemberIsDeletedOnlyWithTheirPin(Visitor visitor) {
        Club club = Club.create();
        visitor.opens(club.path());
        visitor.taps("[name=way][value=new]");
        visitor.fills("name", "Mary");
        visitor.fills("pin", "2718" + Keys.ENTER);
        visitor.sees(".seat", "Welcome, Mary");
        visitor.opens("/me");

        visitor.clicks("Delete me");
        Owner.proves(visitor, "3141");
        visitor.sees("dialog .refusal", "That is not your pin.");
        visitor.meetsNoBarrier();
        assertThat(names(club)).containsExactly("Mary");

        Owner.proves(visitor, "2718");
        visitor.sees("#account", "Sign up");
        assertThat(names(club)).isEmpty();
    }

    @Test
    void anAccountIsNeitherTakenNorDeletedWithoutItsPassword(Visitor visitor) {
        Api owner = Owner.signsUp(visitor, "stays-signed-in");
        assertThat(visitor.driver().getPageSource()).doesNotContain(owner.token());

        for (String action : List.of("Show my token", "Replace the token", "Delete me")) {
            visitor.clicks(action);
            failsToProve(visitor);
        }
        visitor.fills("name", "taken-over" + Keys.ENTER);
        failsToProve(visitor);

        assertThat(visitor.driver().getPageSource()).doesNotContain(owner.token());
        assertThat(owner.get("/players/me").<String>path("name")).isEqualTo("stays-signed-in");
        Owner.confirms(visitor, "Delete me");
        visitor.sees("h1", "Sign up or sign in");
        owner.get("/players/me").then().statusCode(401);
    }

    @Test
    void nothingThatAHostHasMadeGoesWithoutTheirPassword(Visitor visitor) {
        Api host = Owner.signsUp(visitor, "leaves-the-room");
        Club club = Club.hostedBy(host);
        Api mary = club.join("Mary");
        String list = Play.begun(host.post("/hangman/lists", Map.of("list", "ox")));
        String challenge = Play.begun(host.post("/hangman/challenges", Map.of("list", "ox")));
        Play.begun(mary.post(challenge + "/games"));

        visitor.opens(club.path());
        visitor.clicks("Mary");
        visitor.clicks("Rename, hand over or delete");
        for (String action : List.of("Let back in", "Remove", "Delete the group")) {
            visitor.clicks(action);
            failsToProve(visitor);
        }
        visitor.opens(list);
        visitor.clicks("Delete the list");
        failsToProve(visitor);
        visitor.opens(challenge);
        visitor.clicks("Rename, close or delete");
        visitor.clicks("Delete");
        failsToProve(visitor);
        visitor.clicks("Results by word and by player");
        visitor.taps(".grid .remove");
        failsToProve(visitor);

        host.get(list).then().statusCode(200);
        assertThat(mary.get(challenge).<Integer>path("players")).isOne();
    }

    @Test
    void aPasswordThatWasSetOnAnotherDeviceIsAskedFor(Visitor visitor) {
        var player = new Api(RunningParlour.parlour().url(), "", visitor.signsUp("sets-it-at-home"));
        player.put("/players/me/password", Map.of("password", Owner.PASSWORD));

        visitor.clicks("Delete me");

        failsToProve(visitor);
    }

    @ParameterizedTest
    @CsvSource({
        "/groups, Make the group, true",
        "/groups, Make the group, false",
        "/hangman/lists, Save the list, true",
        "/hangman/lists, Save the list, false",
        "/challenges, Get the link, true",
        "/challenges, Get the link, false"
    })
    void nobodyMakesAnythingWithoutAWayBackToIt(String route, String send, boolean hasAName, Visitor visitor) {
        String name = send.replace(' ', '-') + "-" + hasAName;
        if (hasAName) {
            visitor.signsUp(name);
        }
        visitor.opens(route);
        visitor.fills("title", "Week 3");
        if (!route.equals("/groups")) {
            visitor.fills("list", "ox");
            visitor.finds(".entries");
        }
        if (!hasAName) {
            visitor.fills("name", name);
        }

        visitor.clicks(send);
        visitor.sees("label:has([name=password]) + .refusal", "cannot be blank");
        visitor.fills("password", Owner.PASSWORD + Keys.ENTER);
        visitor.sees("h1", "Week 3");

        assertThat(String.valueOf(visitor.driver().executeScript("return JSON.stringify(localStorage)")))
                .doesNotContain(Owner.PASSWORD);
        Api.anonymous()
                .post("/tokens", Map.of("name", name, "password", Owner.PASSWORD))
                .then()
                .statusCode(201);
    }

    @Test
    void aHostWhoseSignUpGotNoAnswerStillGetsTheGroup(Visitor visitor) {
        visitor.opens("/groups");
        visitor.fills("title", "Class 4B");
        visitor.losesTheNextAnswer();
        Owner.sendsAs(visitor, "hosts-on-a-train");

        visitor.clicks("Try again");

        visitor.sees("h1", "Class 4B");
        visitor.sees("#account", "hosts-on-a-train");
    }

    @Test
    void anOwnerFromElsewhereIsAskedForAPasswordWhereverTheirThingsAre(Visitor visitor) {
        var host = new Api(RunningParlour.parlour().url(), "", visitor.signsUp("came-by-curl"));

        for (String path : List.of(
                Club.hostedBy(host).path(),
                Play.begun(host.post("/hangman/lists", Map.of("list", "ox"))),
                Play.begun(host.post("/hangman/challenges", Map.of("list", "ox"))))) {
            visitor.opens(path);
            visitor.sees(".advice", "Keep your name");
        }
    }

    private static void failsToProve(Visitor visitor) {
        Owner.proves(visitor, "a wild guess");
        visitor.sees("dialog .refusal", "That is not your password.");
        visitor.clicks("Cancel");
        Visitor.eventually(() ->
                assertThat(visitor.driver().findElements(By.tagName("dialog"))).isEmpty());
    }

    private static List<String> names(Club club) {
        return club.host().get(club.path() + "/members").path("items.name");
    }
}
