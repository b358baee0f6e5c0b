package parlour.testing;

import io.restassured.RestAssured;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Starts the application once for all HTTP tests and points REST Assured at it. It runs on a new H2 file, or on the
 * database that the {@code spring.datasource.*} system properties name.
 */
public final class RunningParlour implements BeforeAllCallback, AfterEachCallback {

    public static final String ADMIN_TOKEN = "the-operators-token-in-tests";

    private static Parlour parlour;

    public static synchronized Parlour parlour() {
        if (parlour == null) {
            try {
                // The tests make more players and data from one address than a school would.
                parlour = Parlour.start(
                        Files.createTempDirectory(Path.of("target"), "data"),
                        "--parlour.admin-token=" + ADMIN_TOKEN,
                        "--parlour.rate-limit.sign-ups-per-hour=4000",
                        "--parlour.rate-limit.storage-per-hour=1GB");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return parlour;
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        RestAssured.baseURI = "http://127.0.0.1";
        RestAssured.port = parlour().port();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        parlour().clock().reset();
    }
}
