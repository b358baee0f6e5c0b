package parlour.platform.storage.h2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.platform.storage.Database;
import parlour.platform.storage.write.Notes;

class ErasingTest {
    @TempDir
    Path folder;

    /** Enough rows make an index of several levels, whose branches hold names too. */
    @ParameterizedTest
    @ValueSource(ints = {3, 20_000})
    void neitherABackupNorTheErasedFileHoldsWhatWasDeleted(int rows) throws IOException, SQLException {
        Path file = folder.resolve(DataFile.NAME);
        Path backup = Files.createDirectory(folder.resolve("backup")).resolve(DataFile.NAME);
        try (var database = new EmbeddedH2(folder)) {
            Statement sql = database.connect().createStatement();
            sql.execute("create table pupil (id int primary key, name varchar unique)");
            sql.execute(
                    "insert into pupil select x, x || casewhen(mod(x, 3) = 0, 'Stays', 'Leaves') from system_range(1, "
                            + rows + ")");
            database.makeDurable();
            sql.execute("delete from pupil where name like '%Leaves'");
            database.makeDurable();
            assertThat(holds(file, "Leaves")).isTrue();

            database.backUp(backup);
            Ledger.erase(database);
        }

        for (Path erased : new Path[] {backup, file}) {
            assertThat(holds(erased, "Leaves")).as("%s", erased).isFalse();
            try (var database = new EmbeddedH2(erased.getParent())) {
                var found = database.connect()
                        .createStatement()
                        .executeQuery("select count(*) from system_range(1, " + rows
                                + ") where exists (select 1 from pupil where name = x || 'Stays')");
                found.next();
                assertThat(found.getInt(1)).isEqualTo(rows / 3);
            }
        }
    }

    @Test
    void aLongQueryOnlyPutsItOff() throws IOException, SQLException {
        try (var database = new EmbeddedH2(folder)) {
            var ledger = new Ledger(new Random(1));
            var writing = database.connect();
            Ledger.createTable(writing);
            ledger.commit(database, writing, 500, 0, 0);
            var reading = database.connect();
            reading.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            reading.setAutoCommit(false);
            reading.createStatement().execute("select max(moves) from game");
            ledger.commit(database, writing, 0, 0, 500);

            Ledger.erase(database);
            var seen = reading.createStatement().executeQuery("select count(moves) from game");
            seen.next();
            assertThat(seen.getInt(1)).isEqualTo(500);
            reading.rollback();
            Ledger.erase(database);
        }

        assertThat(holds(folder.resolve(DataFile.NAME), "secret secret")).isFalse();
    }

    @Test
    void aFileThatHasNotChangedIsLeftAlone() throws IOException, SQLException {
        try (var database = new EmbeddedH2(folder)) {
            Ledger.createTable(database.connect());
            Ledger.erase(database);

            database.beginErasing();
            database.erase(1, () -> {
                throw new AssertionError("There was nothing to erase");
            });
        }
    }

    @Test
    void theServiceDoesItThroughTheWriter() throws IOException {
        try (var notes = new Notes("--parlour.data-dir=" + folder)) {
            notes.run(tx -> tx.executeSql("insert into note values (1, 'Stays'), (2, 'Leaves')"));
            notes.run(tx -> tx.executeSql("delete from note where id = 2"));
            var upkeep = new FileUpkeep(notes.bean(Database.class), notes.writer);

            upkeep.beginErasing();
            upkeep.carryOn();
            upkeep.carryOn();

            assertThat(holds(folder.resolve(DataFile.NAME), "Leaves")).isFalse();
            assertThat(notes.ids()).containsExactly(1);
        }
    }

    private static boolean holds(Path file, String text) throws IOException {
        return Files.readString(file, ISO_8859_1).contains(text);
    }
}
