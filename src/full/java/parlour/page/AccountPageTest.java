package parlour.page;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class AccountPageTest {

    @Test
    void aTokenIsReplacedAndItsPlayerDeleted(Visitor visitor) {
        String first = visitor.signsUp("leaves-for-good");

        visitor.confirms("Replace the token");
        Visitor.eventually(() -> assertThat(visitor.token()).isNotEqualTo(first));
        String second = visitor.token();
        assertThat(statusFor(first)).isEqualTo(401);
        assertThat(statusFor(second)).isEqualTo(200);

        visitor.confirms("Delete me");
        visitor.sees("h1", "Sign the guest book");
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
        visitor.confirms("Sign out");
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

    private static int statusFor(String token) {
        return given().auth().oauth2(token).get("/players/me").statusCode();
    }
}
