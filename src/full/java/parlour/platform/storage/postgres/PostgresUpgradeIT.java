package parlour.platform.storage.postgres;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import parlour.platform.storage.LargeUpgrade;
import parlour.platform.storage.StoredDatabase;
import parlour.platform.storage.h2.EmbeddedH2;
import parlour.testing.Parlour;

/** The stored databases, with the same rows in PostgreSQL under the migrations of storage format 1. */
class PostgresUpgradeIT {
    private static final List<String> TABLES = List.of(
            "player", "game", "standing", "challenge", "challenge_round", "challenge_entry", "challenge_attempt");

    @TempDir
    Path data;

    @ParameterizedTest
    @MethodSource("parlour.platform.storage.StoredDatabase#all")
    void aStoredDatabaseOpensWholeAndPlaysOn(StoredDatabase stored) throws Exception {
        try (var postgres = new LocalPostgres()) {
            load(stored, postgres).close();

            try (Parlour parlour = Parlour.start(data, postgres.settings())) {
                stored.assertAnsweredBy(parlour);
            }
        }
    }

    @Test
    void aKillInTheMiddleOfALargeUpgradeLosesNothing() throws Exception {
        StoredDatabase stored = StoredDatabase.all().get(0);
        try (var postgres = new LocalPostgres()) {
            try (Connection connection = load(stored, postgres)) {
                LargeUpgrade.addGames(connection);
            }

            LargeUpgrade.assertSurvivesAKill(stored, data, postgres.settings());
        }
    }

    private Connection load(StoredDatabase stored, LocalPostgres postgres) throws IOException, SQLException {
        String url = postgres.url("postgres");
        Flyway.configure().dataSource(url, "parlour", "").target("2").load().migrate();
        Connection connection = DriverManager.getConnection(url, "parlour", "");
        var to = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
        stored.unpackInto(data);
        try (var h2 = new EmbeddedH2(data)) {
            var from = new JdbcTemplate(new SingleConnectionDataSource(h2.connect(), true));
            for (String table : TABLES) {
                for (Map<String, Object> row : from.queryForList("select * from " + table)) {
                    String marks = String.join(",", Collections.nCopies(row.size(), "?"));
                    to.update(
                            "insert into %s values (%s)".formatted(table, marks),
                            row.values().toArray());
                }
            }
        }
        to.execute("select setval(pg_get_serial_sequence('player', 'id'), max(id)) from player");
        return connection;
    }
}
