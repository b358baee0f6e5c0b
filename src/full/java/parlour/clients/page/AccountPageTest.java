package parlour.clients.page;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class AccountPageTest {

    @Test
    void aTokenIsReplacedAndItsPlayerDeleted(Visitor visitor) {
        String first = visitor.signsUp("leaves-for-good");

        visitor.confirms("Replace the token");
        Visitor.eventually(() -> assertThat(visitor.token()).isNotEqualTo(first));
        String second = visitor.token();
        visitor.sees(".settings", "This is your new token.", second);
        assertThat(statusFor(first)).isEqualTo(401);
        assertThat(statusFor(second)).isEqualTo(200);

        visitor.confirms("Delete me");
        visitor.sees("h1", "Sign up or sign in");
        assertThat(statusFor(second)).isEqualTo(401);
    }

    @Test
    void aGameCanBeCarriedOnUntilItsPlayerSignsOut(Visitor visitor) {
        String token = visitor.signsUp("shares-a-computer");
        visitor.opens("/");
        visitor.clicks("Play now");
        visitor.finds(".keyboard");
        String game = visitor.address();

        visitor.opens("/");
        visitor.clicks("Carry on");
        visitor.finds(".keyboard");
        assertThat(visitor.address()).isEqualTo(game);

        visitor.opens("/me");
        visitor.clicks("Sign out");
        visitor.sees("dialog", "There is no password", "lost for good");
        visitor.clicks("Yes, do it");
        visitor.sees("#account", "Sign up");
        visitor.opens("/");
        assertThat(visitor.reads("main")).doesNotContain("Carry on");
        assertThat(statusFor(token)).isEqualTo(200);

        visitor.opens("/players/SHARES-a-computer");
        visitor.sees("h1", "shares-a-computer");
        visitor.meetsNoBarrier();
    }

    @Test
    void aPasswordBringsARenamedPlayerAndEveryUnfinishedGameToAnotherDevice(Visitor visitor) {
        var player = new Api(RunningParlour.parlour().url(), null, visitor.signsUp("has-two-devices"));
        visitor.meetsNoBarrier();
        visitor.fills("password", "correct horse" + Keys.ENTER);
        visitor.sees(".settings", "Change my password");
        visitor.fills("name", "has-a-new-name" + Keys.ENTER);
        Owner.proves(visitor, "correct horse");
        visitor.sees("#account", "has-a-new-name");
        player.post("/hangman/batch", Map.of("count", 101));
        String latest = player.newGame("hangman", Map.of("word", "ox"));

        visitor.changesDevice();
        visitor.opens("/me");
        visitor.fills("username", "HAS-a-new-name");
        visitor.fills("password", "wrong horse" + Keys.ENTER);
        visitor.sees("main", "The name or the password is wrong.");
        visitor.fills("password", "correct horse" + Keys.ENTER);
        visitor.clicks("Show more");
        Visitor.eventually(() -> assertThat(visitor.driver().findElements(By.cssSelector(".places li")))
                .hasSize(102));
        assertThat(visitor.driver()
                        .executeScript("return JSON.stringify(localStorage)")
                        .toString())
                .doesNotContain("horse");
        visitor.clicks("Download Hangman");
        assertThat(visitor.receives("has-a-new-name hangman.ndjson")).hasLineCount(102);
        visitor.clicks("Show my token");
        Owner.proves(visitor, "correct horse");
        String phone = visitor.token();
        visitor.opens("/");
        visitor.clicks("Carry on");
        visitor.finds(".keyboard");
        assertThat(visitor.path()).isEqualTo(latest);

        visitor.opens("/me");
        visitor.confirms("Sign out");
        Visitor.eventually(() -> assertThat(statusFor(phone)).isEqualTo(401));
        assertThat(statusFor(player.token())).isEqualTo(200);
    }

    @Test
    void aGuestsGameSaysThatItWillNotCountAlsoAfterASignUp(Visitor visitor) {
        visitor.opens("/");
        visitor.clicks("Play now");
        visitor.sees(".game header", "counts in no record");

        visitor.signsUp("was-a-guest");
        visitor.opens("/");
        visitor.clicks("Carry on");
        visitor.sees(".game header", "counts in no record");
    }

    @Test
    void otherDevicesAreCountedAndSignedOut(Visitor visitor) {
        Owner.signsUp(visitor, "left-it-at-school");
        String atSchool = Api.anonymous()
                .post("/tokens", Map.of("name", "left-it-at-school", "password", Owner.PASSWORD))
                .path("token");
        visitor.reloads();
        visitor.sees(".settings", "also signed in on 1 other device.");

        visitor.confirms("Sign out the other devices");

        Visitor.eventually(() -> assertThat(visitor.reads(".settings")).doesNotContain("other device"));
        assertThat(statusFor(atSchool)).isEqualTo(401);
        visitor.sees("#account", "left-it-at-school");
    }

    @Test
    void aForgottenPasswordIsReplacedAfterAWaitThatOtherDevicesAreToldOf(Visitor visitor) {
        Api here = Owner.signsUp(visitor, "forgets-things");
        Function<String, Response> signIn =
                password -> Api.anonymous().post("/tokens", Map.of("name", "forgets-things", "password", password));
        Api.anonymous().signedInBy(signIn.apply(Owner.PASSWORD)).post("/players/me/password-reset");
        visitor.opens("/");
        visitor.sees(".reset", "on another device");
        visitor.confirms("Sign out the other devices");
        Visitor.eventually(() -> assertThat(visitor.screen()).doesNotContain("new password"));

        visitor.opens("/me");
        visitor.clicks("I forgot my password");
        visitor.clicks("Ask for one");
        visitor.sees(".reset", "on this device");
        visitor.meetsNoBarrier();
        Owner.confirms(visitor, "I know my password");
        visitor.sees(".settings", "I forgot my password");

        RunningParlour.parlour().clock().set(Instant.now().minus(Duration.ofDays(4)));
        here.post("/players/me/password-reset");
        RunningParlour.parlour().clock().reset();
        visitor.reloads();
        visitor.finds(".reset [name=password]").sendKeys("violet tractor soup", Keys.ENTER);

        visitor.sees(".settings", "I forgot my password");
        signIn.apply("violet tractor soup").then().statusCode(201);
    }

    @Test
    void aPasswordCanBeShownWhileItIsTyped(Visitor visitor) {
        visitor.opens("/me");
        visitor.fills("password", "a secret");
        assertThat(visitor.finds("[name=password]").getDomProperty("type")).isEqualTo("password");

        visitor.taps(".secret .check");

        assertThat(visitor.finds("[name=password]").getDomProperty("type")).isEqualTo("text");
    }

    @Test
    void theChosenThemeOutlastsAReload(Visitor visitor) {
        visitor.opens("/");
        String before = visitor.finds("body").getCssValue("color");

        visitor.clicks("Lights on or off");
        visitor.reloads();

        assertThat(visitor.finds("body").getCssValue("color")).isNotEqualTo(before);
    }

    private static int statusFor(String token) {
        return given().auth().oauth2(token).get("/players/me").statusCode();
    }
}
