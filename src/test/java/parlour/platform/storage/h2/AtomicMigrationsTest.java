package parlour.platform.storage.h2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Random;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.platform.storage.Database;
import parlour.platform.storage.Pool;
import parlour.platform.storage.StorageConfiguration;
import parlour.platform.storage.h2.FaultyDisk.Crash;

class AtomicMigrationsTest {

    @TempDir
    Path scripts;

    @TempDir
    Path data;

    @Test
    void aKillAtAnyPointOfTheFirstStartLeavesADatabaseThatMigrates() throws IOException, SQLException {
        script(
                "V1__two_tables.sql",
                "create table a (x int primary key); create table b (y int); insert into b values 1");
        boolean crashed = true;
        for (int operations = 0; crashed; operations += 2) {
            var disk = new FaultyDisk(data.resolve("run-" + operations), new Random(operations));
            disk.crashAfter(operations, Crash.KILL);
            try (var database = disk.open()) {
                migrate(database);
            } catch (SQLException | RuntimeException e) {
                assertThat(disk.hasCrashed()).as("failed with %s", e).isTrue();
            }
            crashed = disk.hasCrashed();
            disk.restart();
            try (var database = disk.open()) {
                migrate(database);
                assertThat(count(database, "b")).isOne();
            }
        }
    }

    @Test
    void anUpgradeThatFailsLeavesTheDataAsItWas() throws IOException, SQLException {
        script("V1__first.sql", "create table a as select 1 x");
        try (var database = new EmbeddedH2(data)) {
            migrate(database);
        }
        var faulty = script("V2__faulty.sql", "drop table a; nonsense");
        try (var database = new EmbeddedH2(data)) {
            assertThatThrownBy(() -> migrate(database)).hasMessageContaining("V2__faulty.sql");
        }
        Files.delete(faulty);

        try (var database = new EmbeddedH2(data)) {
            migrate(database);
            assertThat(count(database, "a")).isOne();
        }
    }

    private Path script(String name, String sql) throws IOException {
        return Files.writeString(scripts.resolve(name), sql);
    }

    private void migrate(Database database) {
        try (var pool = new Pool(database)) {
            pool.setConnectionTimeout(1000);
            pool.setMinimumIdle(0);
            var flyway = Flyway.configure()
                    .dataSource(pool)
                    .locations("filesystem:" + scripts)
                    .load();
            StorageConfiguration.allOrNothing(database).migrate(flyway);
        }
    }

    private static int count(Database database, String table) throws SQLException {
        var rows = database.connect().createStatement().executeQuery("select count(*) from " + table);
        rows.next();
        return rows.getInt(1);
    }
}
