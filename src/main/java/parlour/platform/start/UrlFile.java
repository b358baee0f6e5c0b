package parlour.platform.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.web.server.context.WebServerInitializedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import parlour.platform.storage.CannotStart;

/** Leaves the service's address where a script can read it, such as the image's health check. */
@Component
class UrlFile {

    /** @param urlFile null for none */
    @ConfigurationProperties("parlour")
    record Settings(@Nullable String urlFile) {}

    private final Settings settings;
    private final Welcome welcome;

    UrlFile(Settings settings, Welcome welcome) {
        this.settings = settings;
        this.welcome = welcome;
    }

    @EventListener
    void write(WebServerInitializedEvent started) {
        // The server for metrics has a namespace.
        if (settings.urlFile() == null || started.getApplicationContext().getServerNamespace() != null) {
            return;
        }
        try {
            Files.writeString(
                    Path.of(settings.urlFile()),
                    welcome.address(started.getWebServer().getPort()));
        } catch (IOException e) {
            throw new CannotStart(
                    "The file of parlour.url-file cannot be written: " + e + ".",
                    "Name a file in a folder that the service may write to.");
        }
    }
}
