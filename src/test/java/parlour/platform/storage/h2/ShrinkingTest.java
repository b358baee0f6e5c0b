package parlour.platform.storage.h2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.platform.storage.Database;
import parlour.platform.storage.h2.FaultyDisk.Crash;
import parlour.platform.storage.write.Notes;

class ShrinkingTest {

    private static final int MEGABYTES = Integer.getInteger("megabytes", 20);

    private final Ledger ledger = new Ledger(new Random(1));

    @TempDir
    Path folder;

    @ParameterizedTest(name = "after deleting where {0}")
    @ValueSource(strings = {"true", "part < (select max(part) from filler)", "part > 0", "mod(id, 50) > 0"})
    void theFileAndItsBackupShrinkAndKeepTheRest(String condition) throws IOException, SQLException {
        var file = folder.resolve("parlour.mv.db");
        var backup = folder.resolve("backup.mv.db");
        long keptCharacters;
        try (var database = new EmbeddedH2(folder)) {
            keptCharacters = (MEGABYTES * 200L - fillAndDelete(database, ledger, MEGABYTES, condition)) * 5000;

            Ledger.shrink(database);
            database.backUp(backup);
        }

        assertThat(Files.size(file)).isLessThan(MEGABYTES * 1_000_000L / 3);
        assertThat(Files.size(backup)).isLessThanOrEqualTo(Files.size(file) + 100_000);
        try (var database = new EmbeddedH2(folder)) {
            ledger.check(database.connect());
            var kept = database.connect().createStatement().executeQuery("select sum(length(text)) from filler");
            kept.next();
            assertThat(kept.getLong(1)).isEqualTo(keptCharacters);
        }
    }

    @Test
    void theServiceShrinksItThroughTheWriterWhileNobodyPlays() throws IOException {
        try (var notes = new Notes("--parlour.data-dir=" + folder)) {
            notes.run(tx -> tx.executeSql("insert into note select x, repeat('x', 5000) from system_range(1, 2000)"));
            notes.run(tx -> tx.executeSql("delete from note where id < 2000"));

            new FileUpkeep(notes.bean(Database.class), notes.writer).carryOn();

            assertThat(Files.size(folder.resolve("parlour.mv.db"))).isLessThan(3_000_000);
            assertThat(notes.ids()).containsExactly(2000);
        }
    }

    @Test
    void aSmallFileIsLeftAlone() throws IOException, SQLException {
        try (var database = new EmbeddedH2(folder)) {
            fillAndDelete(database, ledger, 1, "false");

            database.shrink(() -> {
                throw new AssertionError("There was nothing to gain");
            });
        }
    }

    @Test
    void aCrashAtAnyPointOfItLosesNothing() throws IOException, SQLException {
        boolean crashed = true;
        int operations = 0;
        for (; crashed; operations += 2) {
            var disk = new FaultyDisk(folder.resolve("run-" + operations), new Random(operations));
            var rows = new Ledger(new Random(operations));
            try (var database = disk.open()) {
                fillAndDelete(database, rows, 3, "mod(id, 10) > 0");
                disk.crashAfter(operations, operations % 3 == 0 ? Crash.KILL : Crash.POWER_CUT);
                Ledger.shrink(database);
            } catch (RuntimeException e) {
                assertThat(disk.hasCrashed()).as("failed with %s", e).isTrue();
            }
            crashed = disk.hasCrashed();
            disk.restart();
            try (var database = disk.open()) {
                rows.check(database.connect());
            }
        }
        assertThat(operations).isGreaterThan(10);
    }

    /** Rows that stay lie between those that go, so that no part of the file is simply free. Returns how many went. */
    private static int fillAndDelete(EmbeddedH2 database, Ledger staying, int megabytes, String condition)
            throws SQLException {
        var connection = database.connect();
        Ledger.createTable(connection);
        var statement = connection.createStatement();
        statement.execute("create table filler (id identity primary key, part int, text varchar)");
        for (int part = 0; part < megabytes; part++) {
            statement.execute(
                    "insert into filler (part, text) select " + part + ", repeat('x', 5000) from system_range(1, 200)");
            staying.commit(database, connection, 20, 0, 0);
        }
        int deleted = statement.executeUpdate("delete from filler where " + condition);
        staying.commit(database, connection, 1, 0, 0);
        return deleted;
    }
}
