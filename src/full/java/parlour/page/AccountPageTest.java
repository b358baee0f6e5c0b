package parlour.page;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class AccountPageTest {

    @Test
    void aTokenIsReplacedAndItsPlayerDeleted(Visitor visitor) {
        String first = signUp(visitor, "leaves-for-good");

        confirms(visitor, "Replace the token");
        Visitor.eventually(() -> assertThat(shownToken(visitor)).isNotEqualTo(first));
        String second = shownToken(visitor);
        assertThat(statusFor(first)).isEqualTo(401);
        assertThat(statusFor(second)).isEqualTo(200);

        confirms(visitor, "Delete me");
        visitor.sees("h1", "Sign the guest book");
        assertThat(statusFor(second)).isEqualTo(401);
    }

    @Test
    void aGameCanBeCarriedOnUntilItsPlayerSignsOut(Visitor visitor) {
        String token = signUp(visitor, "shares-a-computer");
        visitor.opens("/");
        visitor.clicks("Play now");
        visitor.finds(".keyboard");
        String game = visitor.address();

        visitor.opens("/");
        visitor.clicks("Carry on");
        visitor.finds(".keyboard");
        assertThat(visitor.address()).isEqualTo(game);

        visitor.opens("/me");
        confirms(visitor, "Sign out");
        visitor.sees("#account", "Sign up");
        visitor.opens("/");
        assertThat(visitor.reads("main")).doesNotContain("Carry on");
        assertThat(statusFor(token)).isEqualTo(200);

        visitor.opens("/players/SHARES-a-computer");
        visitor.sees("h1", "shares-a-computer");
        visitor.meetsNoBarrier();
    }

    @Test
    void theChosenThemeOutlastsAReload(Visitor visitor) {
        visitor.opens("/");
        String before = visitor.finds("body").getCssValue("color");

        visitor.clicks("Lights on or off");
        visitor.reloads();

        assertThat(visitor.finds("body").getCssValue("color")).isNotEqualTo(before);
    }

    private static String signUp(Visitor visitor, String name) {
        visitor.opens("/me");
        visitor.fills("name", name + Keys.ENTER);
        return shownToken(visitor);
    }

    private static String shownToken(Visitor visitor) {
        return visitor.finds("pre").getDomProperty("textContent");
    }

    private static void confirms(Visitor visitor, String action) {
        visitor.clicks(action);
        visitor.clicks("Yes, do it");
    }

    private static int statusFor(String token) {
        return given().auth().oauth2(token).get("/players/me").statusCode();
    }
}
