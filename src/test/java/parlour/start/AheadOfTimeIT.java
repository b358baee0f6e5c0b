package parlour.start;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import io.restassured.RestAssured;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.bench.Tour;
import parlour.testing.PackagedJar;
import parlour.testing.Parlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The other HTTP tests start the application the ordinary way, and the jar does not. */
class AheadOfTimeIT {

    private static final String AHEAD_OF_TIME = "Starting AOT-processed";

    @TempDir
    Path folder;

    @Test
    void theJarOffersTheSameApiAndAnswersEveryOperation() {
        try (var jar = PackagedJar.start("--parlour.data-dir=" + folder.resolve("jar"));
                var ordinary = Parlour.start(folder.resolve("ordinary"))) {
            assertThat(jar.log()).contains(AHEAD_OF_TIME);
            assertThat(document(jar.uri("").toString())).isEqualTo(document(ordinary.url()));

            RestAssured.given().formParam("name", "ada").post(jar.uri("/players"));
            assertThatNoException().isThrownBy(new Tour(jar, "ada")::go);

            assertThat(jar.log()).doesNotContain("WARN", "ERROR");
        }
    }

    @Test
    void aSettingInAFileThatChangesTheBeansIsObeyed() throws IOException {
        Path settings = Files.writeString(folder.resolve("own.properties"), "springdoc.api-docs.enabled=false");

        try (var jar = PackagedJar.start(
                "--parlour.data-dir=" + folder.resolve("jar"), "--spring.config.additional-location=" + settings)) {
            assertThat(jar.log()).doesNotContain(AHEAD_OF_TIME);
            assertThat(RestAssured.get(jar.uri("/v3/api-docs")).statusCode()).isEqualTo(404);
        }
    }

    private static JsonNode document(String url) {
        Response answer = RestAssured.get(url + "/v3/api-docs");
        assertThat(answer.statusCode()).isEqualTo(200);
        return JsonMapper.shared().readTree(answer.asString());
    }
}
