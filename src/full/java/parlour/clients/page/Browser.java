package parlour.clients.page;

import java.nio.file.Path;
import java.util.List;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless browser with its background networking off: what the tests need of it beyond WebDriver's standard. */
interface Browser {
    /** Loopback under a name that browsers do not count as secure, like a server in a classroom. */
    String HOST = "parlour.test";

    /** Chromium, unless {@code -Dbrowser=firefox} is given. */
    static Browser start(Path downloads) {
        String name = System.getProperty("browser", "chromium");
        return switch (name) {
            case "chromium" -> Chromium.start(downloads);
            case "firefox" -> Firefox.start(downloads);
            default -> throw new IllegalArgumentException("The browser is chromium or firefox, not " + name);
        };
    }

    RemoteWebDriver driver();

    void clearStorage(String origin);

    void useScreen(int width, int height);

    /** The language that the browser's user has set, such as {@code es-MX}. */
    void useLanguage(String tag);

    /** The script errors and breaches of the Content-Security-Policy since the last call. */
    List<String> errors();
}
