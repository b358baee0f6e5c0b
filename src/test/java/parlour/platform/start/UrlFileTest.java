package parlour.platform.start;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Parlour;

class UrlFileTest {

    @TempDir
    Path folder;

    @Test
    void itLeadsToTheHealthCheckUnderAContextPathAndBesideAPortForMetrics() throws IOException {
        Path file = folder.resolve("url");
        try (Parlour parlour = Parlour.start(
                folder.resolve("data"),
                "--parlour.url-file=" + file,
                "--server.servlet.context-path=/games",
                "--spring.profiles.active=metrics",
                "--management.server.port=0")) {
            assertThat(file).hasContent(parlour.url() + "/games/");
            assertThat(RestAssured.get(Files.readString(file) + "readyz").statusCode())
                    .isEqualTo(200);
        }
    }

    @Test
    void aFileThatCannotBeWrittenStopsTheStart() {
        assertThatThrownBy(
                        () -> Parlour.start(folder.resolve("data"), "--parlour.url-file=" + folder.resolve("no/url")))
                .hasStackTraceContaining("parlour.url-file cannot be written");
    }
}
