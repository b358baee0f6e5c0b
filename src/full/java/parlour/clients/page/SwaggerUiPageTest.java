package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class SwaggerUiPageTest {
    private static final String GUESS = ".opblock:has([data-path='/hangman/{id}/guesses']) ";

    @Test
    void tryItOutPlaysAGuessInAPlayersGameOnceAuthorized(Visitor visitor) {
        Api player = Api.newPlayer();
        String id = player.post("/hangman").path("id");
        visitor.usesScreen(1200, 900);
        authorize(visitor, player);
        visitor.finds(GUESS + ".opblock-summary-control").sendKeys(Keys.ENTER);
        visitor.finds(GUESS + "[data-param-name=id] input").sendKeys(id);
        // Swagger UI takes in a field's text only after a pause, so an early click sends nothing.
        Visitor.eventually(() -> {
            visitor.finds(GUESS + ".execute").sendKeys(Keys.ENTER);
            assertThat(visitor.driver()
                            .findElement(By.cssSelector(GUESS + ".live-responses-table"))
                            .getText())
                    .contains("200", player.name());
        });

        player.get("/hangman/" + id).then().body("guesses", contains("e"));
    }

    @Test
    void theTokenOutlivesAReloadButNotItsTab(Visitor visitor) {
        visitor.usesScreen(1200, 900);
        authorize(visitor, Api.newPlayer());
        visitor.driver().navigate().refresh();
        visitor.finds("button.authorize.locked");

        String first = visitor.opensATab("/");
        visitor.driver().get(visitor.origin() + "/swagger-ui.html");
        visitor.finds("button.authorize.unlocked");
        assertThat(visitor.driver().executeScript("return localStorage.length")).isEqualTo(0L);
        visitor.returnsTo(first);

        visitor.taps("button.authorize");
        visitor.clicks("Logout");
        visitor.finds("button.authorize.unlocked");
        visitor.driver().navigate().refresh();
        visitor.finds("button.authorize.unlocked");
    }

    @Test
    void theRestIsOneChoiceAwayWithTheSameTokenAndAFilter(Visitor visitor) {
        visitor.usesScreen(1200, 900);
        authorize(visitor, Api.newPlayer());
        assertThat(visitor.driver().findElements(By.cssSelector(".opblock"))).hasSize(12);

        new Select(visitor.finds(".topbar select")).selectByVisibleText("Everything");
        visitor.finds("[data-tag=Coach]");
        visitor.finds("button.authorize.locked");
        visitor.finds(".operation-filter-input").sendKeys("Hangman ADVICE");

        Visitor.eventually(() -> assertThat(visitor.driver().findElements(By.cssSelector(".opblock [data-path]")))
                .map(operation -> operation.getAttribute("data-path"))
                .contains("/hangman/{id}/advice")
                .doesNotContain("/hangman", "/mastermind/{id}/advice"));
    }

    private static void authorize(Visitor visitor, Api player) {
        visitor.driver().get(visitor.origin() + "/swagger-ui.html");
        // Keys, because a click can miss while the long page is still being laid out.
        visitor.finds("button.authorize").sendKeys(Keys.ENTER);
        visitor.sees(".auth-container", "POST /players");
        visitor.finds(".auth-container input").sendKeys(player.token(), Keys.ENTER);
        visitor.finds(".btn-done").sendKeys(Keys.ENTER);
    }
}
