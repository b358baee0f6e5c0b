package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class SharedComputerPageTest {

    @Test
    void everyTabFollowsAChangeOfPlayerAndItsQuestionCloses(Visitor visitor) {
        String token = visitor.signsUp("first-at-the-desk");
        visitor.clicks("Delete me");
        visitor.sees("dialog", "Delete first-at-the-desk?");

        String firstTab = visitor.opensATab("/me");
        visitor.confirms("Sign out");
        visitor.signsUp("second-at-the-desk");
        visitor.returnsTo(firstTab);

        visitor.sees("h1", "second-at-the-desk");
        assertThat(visitor.driver().findElements(By.cssSelector("dialog[open]")))
                .isEmpty();
        assertThat(visitor.driver().getPageSource()).doesNotContain(token, "first-at-the-desk");
    }

    @Test
    void aQuestionClosesWhenItsPageGoes(Visitor visitor) {
        visitor.opens("/");
        visitor.clicks("Play now");
        visitor.clicks("Give up");
        visitor.driver().navigate().back();

        visitor.sees("h1", "Pull up a chair.");
        assertThat(visitor.driver().findElements(By.cssSelector("dialog[open]")))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Sign out", "Delete me"})
    void nothingOfTheLastPersonIsLeft(String leaving, Visitor visitor) {
        visitor.opens("/hangman");
        visitor.clicks("Hard");
        visitor.clicks("Start");
        visitor.finds(".keyboard");
        visitor.opens("/hangman/daily");
        visitor.givesUp();
        String daily = visitor.path();
        String dailyTab = visitor.opensATab("/");
        visitor.signsUp("will-" + leaving.replace(' ', '-'));
        visitor.confirms(leaving);
        visitor.sees("h1", "Sign up or sign in");
        visitor.returnsTo(dailyTab);

        visitor.sees("h1", "Pull up a chair.");
        assertThat(visitor.driver().executeScript("return { ...localStorage }"))
                .isEqualTo(Map.of("parlour.player", "null"));
        visitor.clicks("Daily puzzle");
        visitor.finds(".keyboard");
        assertThat(visitor.path()).isNotEqualTo(daily);
    }

    @Test
    void aChallengeSaysWhoIsPlayingAndLetsTheNextPersonIn(Visitor visitor) {
        String challenge = "/hangman/challenges/"
                + Api.newPlayer()
                        .post("/hangman/challenges", Map.of("words", List.of("ox", "cat")))
                        .path("id");
        visitor.signsUp("early-pupil");
        visitor.opens(challenge);
        visitor.sees(".seat", "You are playing as early-pupil.");
        visitor.meetsNoBarrier();

        visitor.clicks("Not early-pupil? Change player");
        visitor.meetsNoBarrier();
        visitor.types("late-pupil", Keys.ENTER);
        visitor.sees(".game .eyebrow", "late-pupil", "ROUND 1 OF 2");

        visitor.opens(challenge);
        visitor.clicks("Not late-pupil? Change player");
        visitor.clicks("Play as early-pupil");
        visitor.sees(".game .eyebrow", "early-pupil", "ROUND 1 OF 2");
    }

    @Test
    void aHalfTypedChallengeOutlastsASignUpInAnotherTab(Visitor visitor) {
        visitor.opens("/challenges");
        visitor.fills("list", "lamp");
        String formTab = visitor.opensATab("/");
        visitor.signsUp("two-tab-teacher");
        visitor.returnsTo(formTab);

        visitor.sees("form", "You are setting it as two-tab-teacher.");
        visitor.fills("password", Owner.PASSWORD);
        visitor.clicks("Get the link");
        visitor.sees(".eyebrow", "1 ROUND");
    }
}
