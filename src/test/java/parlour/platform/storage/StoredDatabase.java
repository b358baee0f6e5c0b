package parlour.platform.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import parlour.testing.Parlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A folder under {@code stored}: a backup that a released version wrote, and what must be answered from it. Its name
 * starts with its storage format. Never change one; add another.
 */
public record StoredDatabase(Path folder) {

    public static List<StoredDatabase> all() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("src/test/resources/stored"))) {
            return folders.sorted().map(StoredDatabase::new).toList();
        }
    }

    public void unpackInto(Path data) throws IOException {
        try (var backup = new GZIPInputStream(Files.newInputStream(folder.resolve("parlour.mv.db.gz")))) {
            Files.copy(backup, data.resolve("parlour.mv.db"));
        }
    }

    public void assertAnsweredBy(Parlour parlour) {
        JsonNode record = JsonMapper.shared().readTree(folder.resolve("exchanges.json"));
        assertThat(record.get("exchanges")).isNotEmpty();
        parlour.clock().set(Instant.parse(record.get("at").asString()));
        for (JsonNode exchange : record.get("exchanges")) {
            assertHolds(exchange.get("path").asString(), repeat(exchange, parlour), exchange.get("answer"));
        }
    }

    private static JsonNode repeat(JsonNode exchange, Parlour parlour) {
        RequestSpecification request =
                RestAssured.given().baseUri(parlour.url()).port(parlour.port());
        if (exchange.has("token")) {
            request.header("Authorization", "Bearer " + exchange.get("token").asString());
        }
        if (exchange.has("key")) {
            request.header("Idempotency-Key", exchange.get("key").asString());
        }
        if (exchange.has("body")) {
            request.contentType(ContentType.JSON).body(exchange.get("body").toString());
        }
        String method = exchange.get("method").asString();
        return JsonMapper.shared()
                .readTree(
                        request.request(method, exchange.get("path").asString()).asByteArray());
    }

    /** A later version may add fields. */
    private static void assertHolds(String where, JsonNode actual, JsonNode expected) {
        if (expected.isObject()) {
            expected.forEachEntry((name, value) -> assertHolds(where + "." + name, actual.path(name), value));
        } else if (expected.isArray()) {
            assertThat(actual).as(where).hasSameSizeAs(expected);
            for (int i = 0; i < expected.size(); i++) {
                assertHolds(where + "[" + i + "]", actual.get(i), expected.get(i));
            }
        } else {
            assertThat(actual.toString()).as(where).isEqualTo(expected.toString());
        }
    }
}
