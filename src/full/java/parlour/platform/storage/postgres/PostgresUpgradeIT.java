package parlour.platform.storage.postgres;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.platform.storage.LargeUpgrade;
import parlour.platform.storage.StoredDatabase;
import parlour.testing.Parlour;

class PostgresUpgradeIT {

    @TempDir
    Path data;

    @ParameterizedTest
    @MethodSource("parlour.platform.storage.StoredDatabase#all")
    void aStoredDatabaseOpensWholeAndPlaysOn(StoredDatabase stored) throws Exception {
        try (var postgres = new LocalPostgres()) {
            postgres.execute("postgres", stored.postgresDump());

            try (Parlour parlour = Parlour.start(data, postgres.settings())) {
                stored.assertAnsweredBy(parlour);
            }
        }
    }

    @Test
    void aKillInTheMiddleOfALargeUpgradeLosesNothing() throws Exception {
        StoredDatabase stored = StoredDatabase.all().getFirst();
        try (var postgres = new LocalPostgres()) {
            postgres.execute("postgres", stored.postgresDump());
            try (Connection connection = DriverManager.getConnection(postgres.url("postgres"), "parlour", "")) {
                LargeUpgrade.addGames(connection);
            }

            LargeUpgrade.assertSurvivesAKill(stored, data, postgres.settings());
        }
    }
}
