package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** The service makes something, the page never hears of it, and the visitor asks again. */
@ExtendWith({RunningParlour.class, InBrowser.class})
class LostAnswerPageTest {

    @Test
    void aSignUpGivesItsTokenEvenAfterAReload(Visitor visitor) {
        visitor.opens("/me");
        visitor.losesTheNextAnswer();
        visitor.fills("name", "on-a-train" + Keys.ENTER);
        visitor.sees("#trouble", "did not answer");

        String token = visitor.signsUp("on-a-train");
        player(token).get("/players/me").then().statusCode(200);
    }

    @Test
    void aReplacedTokenIsFetchedWhenTheOldOneIsRefused(Visitor visitor) {
        String old = visitor.signsUp("in-a-tunnel");
        visitor.losesTheNextAnswer();
        visitor.confirms("Replace the token");
        visitor.sees("#trouble", "did not answer");
        player(old).get("/players/me").then().statusCode(401);

        visitor.reloads();
        visitor.sees("h1", "in-a-tunnel");
        player(visitor.token()).get("/players/me").then().statusCode(200);
    }

    @Test
    void aGameIsMadeOnce(Visitor visitor) {
        String token = visitor.signsUp("in-a-lift");
        visitor.opens("/");
        visitor.losesTheNextAnswer();
        visitor.clicks("Play now");
        visitor.clicks("Try again");
        visitor.finds(".keyboard");

        assertThat(player(token).get("/hangman").<List<Object>>path("items")).hasSize(1);
    }

    @Test
    void aChallengeIsMadeOnce(Visitor visitor) {
        Owner.signsUp(visitor, "in-a-cellar");
        visitor.opens("/challenges");
        visitor.fills("list", "lamp");
        visitor.finds(".entries");
        visitor.losesTheNextAnswer();
        visitor.clicks("Get the link");
        visitor.clicks("Try again");
        visitor.finds(".seat");

        assertThat(visitor.path()).endsWith("/" + visitor.driver().executeScript("return lostAnswer.id"));
    }

    private static Api player(String token) {
        return new Api(RunningParlour.parlour().url(), "", token);
    }
}
