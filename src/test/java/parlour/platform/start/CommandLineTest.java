package parlour.platform.start;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.env.SimpleCommandLinePropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import parlour.platform.storage.CannotStart;
import parlour.testing.Parlour;

class CommandLineTest {
    private static final Set<String> KNOWN = Set.of("parlour.data-dir", "parlour.mcp.allowed-origins");

    @ParameterizedTest
    @CsvSource({
        "--help,                     0,  Usage:",
        "--server.port=1 -h,         0,  Usage:",
        "paly,                       2,  paly is neither",
        "--port=80,                  2,  --port is neither",
        "--parlour.data-dir /games,  2,  --parlour.data-dir is neither",
        "--server.port=1 --debug,    -1, ''",
        "--spring.datasource.url=,   -1, ''"
    })
    void onlySettingsStartTheService(String line, int status, String start) {
        var printed = new ByteArrayOutputStream();
        var stream = new PrintStream(printed, true, StandardCharsets.UTF_8);

        assertThat(Usage.answer(List.of(line.split(" ", -1)), stream, stream).orElse(-1))
                .isEqualTo(status);
        assertThat(printed.toString(StandardCharsets.UTF_8)).startsWith(start);
    }

    @ParameterizedTest
    @CsvSource({
        "parlour.data-dir, false",
        "parlour.dataDir, false",
        "parlour.mcp.allowed-origins[0], false",
        "server.port, false",
        "parlour.data-dri, true",
        "parlour.folder, true",
        "parlor.data-dir, true",
        "PARLOUR_DATADIR, false",
        "PARLOUR_DATA_DIR, false",
        "PARLOUR_DATADRI, true",
        "PARLOUR_TOKEN, false",
        "PARLOUR_SERVICE_HOST, false",
        "DATA_DIR, false"
    })
    void aSettingThatWasMeantForParlourMustExist(String name, boolean refused) {
        var source = name.matches("[A-Z_]+")
                ? new SystemEnvironmentPropertySource("variables", Map.of(name, ""))
                : new SimpleCommandLinePropertySource("--" + name + "=");

        assertThat(catchThrowable(() -> MisspeltSettings.check(name, source, KNOWN)) instanceof CannotStart)
                .isEqualTo(refused);
    }

    @Test
    void theServiceStopsBeforeItStoresAnything(@TempDir Path folder) {
        assertThatThrownBy(() -> Parlour.start(folder, "--parlour.rate-limit.sign-up-per-hour=5"))
                .hasMessageContainingAll("parlour.rate-limit.sign-up-per-hour", "parlour.rate-limit.sign-ups-per-hour");
        assertThat(folder).isEmptyDirectory();
    }
}
