package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;
import parlour.testing.Daemon;
import parlour.testing.PackagedJar;
import parlour.testing.Parlour;

/** Under a path and behind a password, as docs/operations.md sets it up. */
@ExtendWith(InBrowser.class)
class BehindNginxPageTest {

    private static final int PORT = PackagedJar.freePort();

    private static Parlour parlour;
    private static Daemon nginx;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        parlour = Parlour.start(
                folder.resolve("data"),
                "--server.servlet.context-path=/games",
                "--server.forward-headers-strategy=native");
        Files.writeString(folder.resolve("passwords"), "class:{PLAIN}sesame\n");
        nginx = Daemon.nginx(PORT, folder, """
            location /games/ {
                auth_basic Parlour;
                auth_basic_user_file passwords;
                proxy_pass %s;
                proxy_http_version 1.1;
                proxy_set_header X-Forwarded-For $remote_addr;
            }
            """.formatted(parlour.url()));
    }

    @AfterAll
    static void stop() {
        parlour.close();
        nginx.close();
    }

    @ParameterizedTest
    @CsvSource({
        "/games/,                               <title>Parlour",
        "/games/page/main.js,                   import",
        "/games/swagger-ui.html,                swagger-ui-bundle.js",
        "/games/v3/api-docs/swagger-config,     '\"url\":\"/games/v3/api-docs/every-type\"'",
        "/games/v3/api-docs,                    '\"servers\":[{\"url\":\"/games\"'",
        "/games/readyz,                         UP"
    })
    void thePasswordOpensEverythingThatNeedsNoToken(String path, String text) {
        Response answer = withPassword().accept("text/html, */*").get(path);

        assertThat(answer.statusCode()).isEqualTo(200);
        assertThat(answer.asString()).contains(text);
    }

    @Test
    void theLinksOfAPlayersGameLeadThroughTheProxy() {
        String token = signUp("ada");

        Response created = withPassword().header("Parlour-Token", token).post("/games/hangman");

        assertThat(created.header("Location")).isEqualTo("/games/hangman/" + created.path("id"));
        Response game = withPassword().header("Parlour-Token", token).get(created.header("Location"));
        assertThat(game.<String>path("player")).isEqualTo("ada");
        assertThat(withPassword().get(game.<String>path("figureUrl")).asString())
                .contains("<svg");
    }

    @Test
    void thePageLoadsAndReachesTheApi(Visitor visitor) {
        open(visitor, "#/leaderboards");

        Visitor.eventually(
                () -> assertThat(visitor.driver().executeScript("""
                                return performance.getEntriesByType('resource')
                                    .filter(entry => entry.name.includes('/games/leaderboards/'))
                                    .map(entry => entry.responseStatus)""").toString()).contains("200"));
    }

    @Test
    void theBrowserKeepsThePasswordAfterTheServiceHasRefusedAToken(Visitor visitor) {
        open(visitor, "#/me");
        visitor.fills("token", "no-such-token" + Keys.ENTER);
        visitor.sees("details .refusal", "No player has that token");

        visitor.clicks("Mastermind");
        visitor.sees(".rules", "row of digits");
    }

    @Test
    void swaggerUiSendsATokenBesideThePassword(Visitor visitor) {
        String token = signUp("grace");
        String me = ".opblock-get:has([data-path='/players/me']) ";
        visitor.usesScreen(1200, 900);
        open(visitor, "swagger-ui.html");
        visitor.finds(".opblock");
        new Select(visitor.finds(".topbar select")).selectByVisibleText("Everything");
        visitor.finds(me);

        visitor.finds("button.authorize").sendKeys(Keys.ENTER);
        visitor.finds("#api_key_value").sendKeys(token, Keys.ENTER);
        visitor.finds(".btn-done").sendKeys(Keys.ENTER);
        visitor.finds(me + ".opblock-summary-control").sendKeys(Keys.ENTER);
        visitor.finds(me + ".execute").sendKeys(Keys.ENTER);

        Visitor.eventually(() -> assertThat(visitor.driver()
                        .findElement(By.cssSelector(me + ".live-responses-table"))
                        .getText())
                .contains("200", "grace"));
    }

    /** The first address gives the browser the password, which it then keeps, as it does one that is typed. */
    private static void open(Visitor visitor, String path) {
        String root = Browser.HOST + ":" + PORT + "/games/";
        visitor.driver().get("http://class:sesame@" + root + "readyz");
        visitor.driver().get("http://" + root + path);
    }

    private static String signUp(String name) {
        return withPassword().formParam("name", name).post("/games/players").path("token");
    }

    private static RequestSpecification withPassword() {
        return RestAssured.given()
                .baseUri("http://127.0.0.1")
                .port(PORT)
                .auth()
                .preemptive()
                .basic("class", "sesame");
    }
}
