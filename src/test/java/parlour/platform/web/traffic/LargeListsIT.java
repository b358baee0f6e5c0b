package parlour.platform.web.traffic;

import static io.restassured.RestAssured.given;
import static io.restassured.http.ContentType.JSON;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.PackagedJar;

class LargeListsIT {

    /** About 1 MB. */
    private static final String LIST = Stream.generate(() -> "{\"word\":\"cat\",\"clue\":\"" + "x".repeat(200) + "\"}")
            .limit(4500)
            .collect(joining(",", "{\"entries\":[", "]}"));

    @Test
    void playersWithManyLargeListsAreDeletedWithinASmallHeap(@TempDir Path data) {
        try (var jar = PackagedJar.start("--parlour.data-dir=" + data, "--parlour.rate-limit.storage-per-hour=10GB")) {
            List<String> owners =
                    Stream.of("ada", "bob").map(name -> ownerOfLists(jar, name)).toList();

            for (String token : owners) {
                given().auth()
                        .oauth2(token)
                        .delete(jar.uri("/players/me"))
                        .then()
                        .statusCode(204);
            }

            given().get(jar.uri("/players/bob")).then().statusCode(404);
            given().post(jar.uri("/hangman")).then().statusCode(201);
            assertThat(jar.log()).doesNotContain("OutOfMemoryError");
        }
    }

    private static String ownerOfLists(PackagedJar jar, String name) {
        String token = given().formParam("name", name).post(jar.uri("/players")).path("token");
        for (int i = 0; i < 49; i++) {
            given().auth()
                    .oauth2(token)
                    .contentType(JSON)
                    .body(LIST)
                    .post(jar.uri("/hangman/lists"))
                    .then()
                    .statusCode(201);
        }
        return token;
    }
}
