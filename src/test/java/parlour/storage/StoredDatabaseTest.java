package parlour.storage;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Parlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Each folder under {@code stored} has a backup that a released version wrote, and what that version answered from it.
 * Never change one: a new format gets a new folder.
 */
class StoredDatabaseTest {

    @ParameterizedTest
    @ValueSource(strings = "1")
    void aStoredDatabaseOpensWholeAndPlaysOn(String format, @TempDir Path data) throws IOException {
        Path stored = Path.of("src/test/resources/stored", format);
        try (var backup = new GZIPInputStream(Files.newInputStream(stored.resolve("parlour.mv.db.gz")))) {
            Files.copy(backup, data.resolve("parlour.mv.db"));
        }
        JsonNode record = JsonMapper.shared().readTree(stored.resolve("exchanges.json"));
        assertThat(record.get("exchanges")).isNotEmpty();

        try (Parlour parlour = Parlour.start(data)) {
            parlour.clock().set(Instant.parse(record.get("at").asString()));
            for (JsonNode exchange : record.get("exchanges")) {
                assertHolds(exchange.get("path").asString(), repeat(exchange, parlour), exchange.get("answer"));
            }
        }
    }

    private static JsonNode repeat(JsonNode exchange, Parlour parlour) {
        RequestSpecification request = given().baseUri(parlour.url()).port(parlour.port());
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
