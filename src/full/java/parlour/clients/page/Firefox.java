package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.remote.RemoteWebDriver;
import parlour.testing.PackagedJar;
import tools.jackson.databind.json.JsonMapper;

/** Debian's Firefox. What WebDriver has no command for is done by a script in the browser's own window. */
record Firefox(RemoteWebDriver driver, Marionette marionette) implements Browser {
    static Firefox start(Path downloads) {
        try {
            int port = PackagedJar.freePort();
            Path profile = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "firefox");
            // Marionette itself turns off updates, telemetry and the like.
            Map<String, Object> preferences = Map.of(
                    "marionette.port",
                    port,
                    "network.dns.localDomains",
                    HOST,
                    "dom.security.https_first",
                    false,
                    "ui.prefersReducedMotion",
                    1,
                    "ui.useOverlayScrollbars",
                    1,
                    "browser.download.folderList",
                    2,
                    "browser.download.dir",
                    downloads.toString(),
                    "browser.download.alwaysOpenPanel",
                    false,
                    "network.http.phishy-userpass-length",
                    255);
            Files.write(
                    profile.resolve("user.js"),
                    preferences.entrySet().stream()
                            .map(each -> "user_pref(\"%s\", %s);"
                                    .formatted(
                                            each.getKey(), JsonMapper.shared().writeValueAsString(each.getValue())))
                            .toList());
            Process process = new ProcessBuilder(
                            "firefox-esr",
                            "--headless",
                            "--marionette",
                            "--remote-allow-system-access",
                            "--no-remote",
                            "--width=1280",
                            "--height=1100",
                            "--profile",
                            profile.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(profile.resolve("log").toFile())
                    .start();
            var marionette = new Marionette(process, port);
            return new Firefox(
                    new RemoteWebDriver(marionette, new ImmutableCapabilities("browserName", "firefox")), marionette);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void clearStorage(String origin) {
        inOwnWindow("""
                return new Promise(done => Services.clearData.deleteDataFromHost(
                  new URL(arguments[0]).hostname, true, Ci.nsIClearDataService.CLEAR_DOM_QUOTA, () => done()))""", origin);
    }

    /** A window cannot be as narrow as a phone, but the part of it that shows the page can. */
    @Override
    public void useScreen(int width, int height) {
        inOwnWindow("""
                Object.assign(gBrowser.selectedBrowser.style, { width: arguments[0] + "px", height: arguments[1] + "px" })""", width, height);
        Visitor.eventually(
                () -> assertThat(driver.executeScript("return innerWidth")).isEqualTo((long) width));
    }

    @Override
    public void useLanguage(String tag) {
        inOwnWindow("Services.prefs.setStringPref('intl.accept_languages', arguments[0])", tag);
    }

    @Override
    public List<String> errors() {
        var errors = (List<?>) inOwnWindow("""
                const messages = Services.console.getMessageArray();
                Services.console.reset();
                return messages
                  .filter(each => each instanceof Ci.nsIScriptError && each.logLevel === each.error)
                  .filter(each => each.category === "content javascript" || each.category.startsWith("CSP"))
                  .filter(each => each.sourceName.includes(arguments[0]))
                  .map(each => each.message)""", HOST);
        return errors.stream().map(String::valueOf).toList();
    }

    private Object inOwnWindow(String script, Object... arguments) {
        marionette.useContext("chrome");
        try {
            return driver.executeScript(script, arguments);
        } finally {
            marionette.useContext("content");
        }
    }
}
