package parlour.people.account;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.testing.Api.assertProblem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import parlour.platform.storage.h2.EmbeddedH2;
import parlour.testing.Api;
import parlour.testing.Parlour;

/** Names that the first release allowed and today's rules would refuse. */
class OldNamesTest {
    private static final List<String> NAMES = List.of("coco", "сосо", "sh1t", "\uD80D\uDC41\uD80D\uDC41");

    @Test
    void theyKeepWorkingWithTheirTokensAndCannotBeImitated(@TempDir Path data) throws IOException, SQLException {
        try (var backup =
                new GZIPInputStream(Files.newInputStream(Path.of("src/test/resources/stored/1/parlour.mv.db.gz")))) {
            Files.copy(backup, data.resolve("parlour.mv.db"));
        }
        try (var database = new EmbeddedH2(data);
                Connection connection = database.connect()) {
            var jdbc = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
            NAMES.forEach(name -> jdbc.update(
                    "insert into player (name, name_key, token_hash) values (?, ?, ?)",
                    name,
                    name,
                    Tokens.hash("token" + NAMES.indexOf(name))));
            database.makeDurable();
        }

        try (Parlour upgraded = Parlour.start(data)) {
            Api nobody = Api.at(upgraded);
            for (String name : NAMES) {
                var player = new Api(nobody.url(), name, "token" + NAMES.indexOf(name));
                player.put("/players/me/password", Map.of("password", "correct horse"))
                        .then()
                        .statusCode(204);

                assertThat(row(ok(nobody.get("/players/" + name)), "name")).isEqualTo(name);
                assertThat(nobody.signedInBy(nobody.post("/tokens", Map.of("name", name, "password", "correct horse")))
                                .name())
                        .isEqualTo(name);
            }
            assertProblem(nobody.post("/players", Map.of("name", "cосo")), 409, "name-taken");
        }
    }
}
