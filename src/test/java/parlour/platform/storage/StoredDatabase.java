package parlour.platform.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.response.Response;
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
 * A folder under {@code stored}: a backup that a released version wrote, a dump of the same rows in PostgreSQL, and
 * what must be answered from either. Its name starts with its storage format. Never change one; add another.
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

    /** From {@code pg_dump --inserts --no-owner}, less the lines that only psql understands. */
    public String postgresDump() throws IOException {
        try (var dump = new GZIPInputStream(Files.newInputStream(folder.resolve("postgres.sql.gz")))) {
            return new String(dump.readAllBytes(), UTF_8);
        }
    }

    public void assertAnsweredBy(Parlour parlour) {
        JsonNode record = JsonMapper.shared().readTree(folder.resolve("exchanges.json"));
        assertThat(record.get("exchanges")).isNotEmpty();
        parlour.clock().set(Instant.parse(record.get("at").asString()));
        for (JsonNode exchange : record.get("exchanges")) {
            String where = exchange.get("path").asString() + " " + exchange.path("body");
            Response answer = repeat(exchange, parlour);
            if (exchange.has("status")) {
                assertThat(answer.statusCode())
                        .as("%s: %s", where, answer.asString())
                        .isEqualTo(exchange.get("status").asInt());
            }
            assertHolds(where, JsonMapper.shared().readTree(answer.asByteArray()), exchange.get("answer"));
        }
    }

    private static Response repeat(JsonNode exchange, Parlour parlour) {
        RequestSpecification request =
                RestAssured.given().baseUri(parlour.url()).port(parlour.port());
        if (exchange.has("token")) {
            request.header("Authorization", "Bearer " + exchange.get("token").asString());
        }
        if (exchange.has("member")) {
            request.header("Parlour-Member", exchange.get("member").asString());
        }
        if (exchange.has("key")) {
            request.header("Idempotency-Key", exchange.get("key").asString());
        }
        if (exchange.has("body")) {
            request.contentType(ContentType.JSON).body(exchange.get("body").toString());
        }
        return request.request(
                exchange.get("method").asString(), exchange.get("path").asString());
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
