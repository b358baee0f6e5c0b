package parlour.clients.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.deque.html.axecore.results.Results;
import com.deque.html.axecore.selenium.AxeBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import parlour.testing.Api;

/** Someone at the browser. Every step waits until the page allows it, so no test sleeps. */
record Visitor(Browser browser, String origin, Path downloads) {
    static final String SCREENSHOTS = System.getProperty("screenshots");

    private static final int MOST_TAB_STOPS = 50;

    RemoteWebDriver driver() {
        return browser.driver();
    }

    /** Forgets what the browser has stored, as another device would have. */
    void changesDevice() {
        driver().get(origin + "/page/style/icon.svg");
        driver().executeScript("sessionStorage.clear()");
        driver().get("about:blank");
        browser.clearStorage(origin);
    }

    /** Opens the route in one more tab, and gives the handle of the tab that was in front. */
    String opensATab(String route) {
        String behind = driver().getWindowHandle();
        driver().switchTo().newWindow(WindowType.TAB);
        opens(route);
        return behind;
    }

    /** Closes the tab in front. */
    void returnsTo(String tab) {
        driver().close();
        driver().switchTo().window(tab);
    }

    /** The worst case: the service does what the next POST asks, and the page never hears of it. */
    void losesTheNextAnswer() {
        driver().executeScript("""
                const real = fetch;
                window.fetch = async (url, request) => {
                  const answer = await real(url, request);
                  if (request.method !== "POST") return answer;
                  window.fetch = real;
                  window.lostAnswer = await answer.json();
                  throw new TypeError("Failed to fetch");
                };
                """);
    }

    /** The next requests get 503. The retry key of every request is put in {@code keys}. */
    void isToldToWait(int requests, int seconds) {
        driver().executeScript("""
                const [requests, seconds] = arguments;
                const real = fetch;
                window.keys = [];
                window.fetch = async (url, request) =>
                  window.keys.push(request.headers.get("Idempotency-Key")) > requests
                    ? real(url, request)
                    : new Response('{"code": "unavailable"}', { status: 503, headers: { "Retry-After": seconds } });
                """, requests, seconds);
    }

    void goesOffline() {
        driver().executeScript("""
                window.onlineFetch = fetch;
                window.fetch = () => Promise.reject(new TypeError("Failed to fetch"));
                """);
    }

    void goesOnline() {
        driver().executeScript("window.fetch = onlineFetch");
    }

    /** Gives the new player's token. */
    String signsUp(String name) {
        opens("/me");
        fills("name", name + Keys.ENTER);
        sees("h1", name);
        return token();
    }

    /** As on a device where this player has signed in before. */
    void isSignedInAs(Api player) {
        driver().get(origin + "/page/style/icon.svg");
        driver().executeScript(
                        "localStorage.setItem('parlour.player', JSON.stringify({ name: arguments[0], token: arguments[1] }))",
                        player.name(),
                        player.token());
    }

    /** The token that the account page holds. */
    String token() {
        return Objects.requireNonNull(finds("pre").getDomProperty("textContent"));
    }

    /** Does one of the account page's actions, and answers its question. */
    void confirms(String action) {
        clicks(action);
        clicks("Yes, do it");
    }

    void givesUp() {
        clicks("Give up");
        clicks("Yes, give up");
        finds(".ending");
    }

    /** The API's path for what is on show. */
    String path() {
        return URI.create(address()).getFragment();
    }

    void usesScreen(int width, int height) {
        browser.useScreen(width, height);
    }

    void opens(String route) {
        follows(origin + "/#" + route);
    }

    void follows(String link) {
        driver().get("about:blank");
        driver().get(link);
        finds("h1");
    }

    void reloads() {
        driver().navigate().refresh();
        finds("h1");
    }

    void clicks(String label) {
        eventually(() -> {
            WebElement control = driver().findElement(control(label));
            // Firefox's click scrolls and touches the element, which just after another click makes the page settle.
            driver().executeScript("""
                    arguments[0].scrollIntoView({ block: 'nearest' });
                    arguments[0].toggleAttribute('data-touched');
                    arguments[0].toggleAttribute('data-touched');""", control);
            // Firefox does not say when a click falls on a page that takes none.
            assertThat(driver().findElements(By.cssSelector(".settling"))).isEmpty();
            control.click();
        });
    }

    /** Clicks what has no label of its own. */
    void taps(String selector) {
        waitsForThePageToSettle();
        eventually(() -> driver().findElement(By.cssSelector(selector)).click());
    }

    /** Two clicks on one spot, far enough apart for the page to change in between. */
    void doubleClicks(String label) {
        waitsForThePageToSettle();
        eventually(() -> driver().findElement(control(label)));
        new Actions(driver())
                .click(driver().findElement(control(label)))
                .pause(Duration.ofMillis(200))
                .click()
                .perform();
    }

    private void waitsForThePageToSettle() {
        eventually(() ->
                assertThat(driver().findElements(By.cssSelector(".settling"))).isEmpty());
    }

    private static By control(String label) {
        return By.xpath(
                "//*[self::a or self::button or self::summary or self::strong][normalize-space()='" + label + "']");
    }

    /** Unfolds whatever hides the field. */
    void fills(String field, String text) {
        String input = "[name=" + field + "]";
        driver().executeScript("arguments[0].closest('details')?.setAttribute('open', '')", finds(input));
        eventually(() -> driver().findElement(By.cssSelector(input)).clear());
        finds(input).sendKeys(text);
    }

    void types(CharSequence... keys) {
        new Actions(driver()).sendKeys(keys).perform();
    }

    /** Presses Tab until the control has the focus, then Enter. */
    void tabsTo(String label) {
        for (int stop = 0; stop < MOST_TAB_STOPS; stop++) {
            if (driver().switchTo().activeElement().getText().equals(label)) {
                types(Keys.ENTER);
                return;
            }
            types(Keys.TAB);
        }
        throw new AssertionError("Tab never reaches " + label);
    }

    WebElement finds(String selector) {
        eventually(() -> driver().findElement(By.cssSelector(selector)));
        return driver().findElement(By.cssSelector(selector));
    }

    String reads(String selector) {
        return finds(selector).getText();
    }

    void sees(String selector, String... texts) {
        eventually(() -> assertThat(
                        driver().findElement(By.cssSelector(selector)).getText().replaceAll("\\s+", " "))
                .contains(texts));
    }

    /** The text of a download. Firefox first makes the file empty, and replaces it when it has the whole. */
    String receives(String name) {
        Path file = downloads.resolve(name);
        eventually(() -> assertThat(file).isNotEmptyFile());
        return contentOf(file.toFile(), UTF_8);
    }

    /** What a screen reader calls each of these elements. */
    void hears(String selector, String... names) {
        eventually(() -> assertThat(driver().findElements(By.cssSelector(selector)))
                .extracting(WebElement::getAccessibleName)
                .containsExactly(names));
    }

    /** All the text on show, and what the fields hold. */
    String screen() {
        return String.valueOf(driver().executeScript("""
                const fields = [...document.querySelectorAll("input")].map((each) => `${each.name}=${each.value}`);
                return [location.hash, document.body?.innerText, ...fields].join(" | ").replace(/\\s+/g, " ");
                """));
    }

    /** By script, as a question may cover the switch. Returns once the service has been asked for all of its words. */
    void switchesTo(String language) {
        driver().executeScript("""
                const real = (window.realFetch ??= fetch);
                window.asking = new Set();
                window.fetch = (url, request) => {
                  const answer = real(url, request);
                  asking.add(answer);
                  answer.finally(() => setTimeout(() => asking.delete(answer), 400)).catch(() => {});
                  return answer;
                };
                const menu = document.getElementById("language");
                menu.value = arguments[0];
                menu.dispatchEvent(new Event("change"));
                """, language);
        finds("html[lang=" + language + "]");
        eventually(
                () -> assertThat(driver().executeScript("return asking.size")).isEqualTo(0L));
    }

    /** The words of a to z in the title, the text and the labels, but for what is marked as in another language. */
    List<String> plainWords() {
        return strings("""
                const own = (each) => !each.closest(`noscript, [translate=no], body [lang]:not([lang=${document.documentElement.lang}])`);
                const texts = [...document.querySelectorAll("title, meta#description, body *")].filter(own).flatMap((each) => [
                  ...[...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
                  ...["aria-label", "alt", "title", "placeholder", "content"].map((name) => each.getAttribute(name)),
                ]);
                const words = texts.join(" ").replace(/http\\S+/g, "").match(/\\p{L}{2,}/gu);
                return [...new Set(words.filter((word) => /^[a-z]+$/i.test(word)))];
                """);
    }

    /** Whatever sticks out of the screen or of its own box, unless it is in something made to scroll or to clip. */
    List<String> overflows() {
        return strings("""
                const clipped = (each) => each !== document.body && (getComputedStyle(each).overflowX !== "visible" || clipped(each.parentElement));
                const sticksOut = (each) => each.getBoundingClientRect().right > innerWidth
                  || (getComputedStyle(each).display !== "inline" && [...each.childNodes].some((node) => node.data?.trim())
                    && each.scrollWidth > each.clientWidth + 1);
                return [...document.body.querySelectorAll("*")]
                  .filter((each) => each.checkVisibility() && !each.closest("dialog:not([open])") && !clipped(each) && sticksOut(each))
                  .map((each) => `${each.localName}.${each.className}: ${each.textContent.slice(0, 30)}`);
                """);
    }

    /** Saves the whole page, if {@code -Dscreenshots} names a folder. docs/race.png is one of these. */
    void photographs(String name) {
        if (SCREENSHOTS == null) {
            return;
        }
        driver().executeScript("document.documentElement.dataset.theme = 'light'");
        var size = (List<?>) driver().executeScript("return [innerWidth, innerHeight, document.body.scrollHeight]");
        int width = ((Number) size.getFirst()).intValue();
        usesScreen(width, ((Number) size.getLast()).intValue());
        try {
            Files.write(Path.of(SCREENSHOTS, name + ".png"), driver().getScreenshotAs(OutputType.BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        usesScreen(width, ((Number) size.get(1)).intValue());
    }

    private List<String> strings(String script) {
        return ((List<?>) driver().executeScript(script))
                .stream().map(String::valueOf).toList();
    }

    /** A request that gets no answer is an error in the console, which would fail the test. */
    void expectsLostConnections() {
        assertThat(browser.errors()).allMatch(error -> error.contains("net::ERR_") || error.contains("status of 503"));
    }

    String address() {
        return Objects.requireNonNull(driver().getCurrentUrl());
    }

    /** All of axe's rules in the light theme, contrast in the dark one too, and nothing wider than the screen. */
    void meetsNoBarrier() {
        assertThat(violations("light", new AxeBuilder())).isEmpty();
        assertThat(violations("dark", new AxeBuilder().withOnlyRules(List.of("color-contrast"))))
                .isEmpty();
        assertThat(driver().executeScript(
                                "const root = document.documentElement; return root.scrollWidth - root.clientWidth"))
                .as("pixels of sideways scrolling")
                .isEqualTo(0L);
    }

    @SuppressWarnings("deprecation") // The newer mode opens a window for each run, to reach frames. The page has none.
    private List<String> violations(String theme, AxeBuilder axe) {
        driver().executeScript("document.documentElement.dataset.theme = arguments[0]", theme);
        Results results = axe.setLegacyMode(true).disableIframeTesting().analyze(driver());
        assertThat(results.isErrored()).as(results.getErrorMessage()).isFalse();
        return results.getViolations().stream()
                .flatMap(rule -> rule.getNodes().stream().map(node -> rule.getId() + ": " + node.getHtml()))
                .toList();
    }

    static void eventually(ThrowingRunnable step) {
        Awaitility.await()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .atMost(Duration.ofSeconds(45))
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(step);
    }
}
