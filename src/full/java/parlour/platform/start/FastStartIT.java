package parlour.platform.start;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.PackagedJar;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class FastStartIT {
    private static final String BEANS_OF_THE_BUILD = "Starting AOT-processed";

    @Test
    void aRehearsedFolderStartsFromItsCacheAndLeavesTheOperatorsDataAlone(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path app = folder.resolve("app");
        Path data = folder.resolve("data");
        var script = new ProcessBuilder("bin/fast-start", "target/parlour.jar", app.toString());
        script.environment()
                .merge(
                        "PATH",
                        Path.of(PackagedJar.JAVA).getParent().toString(),
                        (rest, java) -> java + File.pathSeparator + rest);
        script.environment().put("PARLOUR_DATADIR", data.toString());
        script.environment().put("SPRING_DATASOURCE_URL", "not a URL");

        Process rehearsal = script.redirectErrorStream(true).start();
        String output = new String(rehearsal.getInputStream().readAllBytes(), UTF_8);

        assertThat(rehearsal.waitFor()).as(output).isZero();
        assertThat(data).doesNotExist();
        // The image's heap setting, on a machine with 64 GB.
        var command = List.of(
                PackagedJar.JAVA,
                "-XX:MaxRAM=64g",
                "-XX:MaxRAMPercentage=60",
                "-Xlog:class+load",
                "@" + app.resolve("parlour.args"));
        try (var service =
                PackagedJar.run(command, "--parlour.data-dir=" + data).awaitReady()) {
            assertThat(RestAssured.post(service.uri("/hangman")).statusCode()).isEqualTo(201);
            assertThat(service.log().lines().filter(line -> line.contains(" parlour.games.hangman.HangmanView ")))
                    .singleElement()
                    .asString()
                    .contains("shared objects file");
            assertThat(service.log()).contains(BEANS_OF_THE_BUILD);
            assertThat(document(service.uri("").toString()))
                    .isEqualTo(document(RunningParlour.parlour().url()));
        }
        // A setting that needs other beans gets them.
        try (var service = PackagedJar.run(
                        command, "--parlour.data-dir=" + data, "--management.endpoints.web.exposure.include=loggers")
                .awaitReady()) {
            assertThat(RestAssured.get(service.uri("/actuator/loggers")).statusCode())
                    .isEqualTo(200);
            assertThat(service.log()).doesNotContain(BEANS_OF_THE_BUILD);
        }
    }

    private static JsonNode document(String url) {
        return JsonMapper.shared()
                .readTree(RestAssured.get(url + "/v3/api-docs").asByteArray());
    }
}
