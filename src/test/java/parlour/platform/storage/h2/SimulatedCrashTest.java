package parlour.platform.storage.h2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;
import parlour.platform.storage.Database;
import parlour.platform.storage.h2.FaultyDisk.Crash;

/** {@code -Dcrashes=N} and {@code -Dseed=N} make a longer or another run. */
class SimulatedCrashTest {

    private static final int CRASHES = Integer.getInteger("crashes", 300);
    private static final int CRASHES_PER_DATABASE = 10;

    @Test
    void noAnsweredWriteIsLostToAKillOrAPowerCut(@TempDir Path root) throws IOException {
        long firstSeed = Long.getLong("seed", 0);
        for (long seed = firstSeed; seed < firstSeed + CRASHES / CRASHES_PER_DATABASE; seed++) {
            var folder = root.resolve("seed-" + seed);
            try {
                crashRepeatedly(folder, new Random(seed * 0x9E3779B97F4A7C15L), seed % 15 == 7);
            } catch (Exception | AssertionError e) {
                throw new AssertionError("Seed " + seed, e);
            }
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    private static void crashRepeatedly(Path folder, Random random, boolean large) throws IOException, SQLException {
        var ledger = new Ledger(random);
        var disk = new FaultyDisk(folder, random);
        for (int i = 0; i < CRASHES_PER_DATABASE; i++) {
            // A fifth of the crashes come while the database is created or recovered.
            int operations = random.nextInt(random.nextInt(5) == 0 ? 25 : large ? 80 : 400);
            disk.crashAfter(operations, random.nextBoolean() ? Crash.KILL : Crash.POWER_CUT);
            try (var database = disk.open()) {
                work(database, ledger, random, large);
            } catch (SQLException | RuntimeException e) {
                if (!disk.hasCrashed()) {
                    throw e;
                }
            }
        }
        disk.restart();
        try (var database = disk.open()) {
            checkThatSpaceIsReused(database, ledger, folder.resolve("parlour.mv.db"));
        }
    }

    /** A file that only grows would pass the test for the wrong reason. */
    private static void checkThatSpaceIsReused(Database database, Ledger ledger, Path file)
            throws IOException, SQLException {
        var connection = checked(database, ledger);
        var statement = connection.createStatement();
        statement.execute("create table counter as select 0 n");
        int grew = 0;
        for (int i = 0; i < 40; i++) {
            long before = Files.size(file);
            statement.execute("update counter set n = n + 1");
            database.makeDurable();
            grew += Files.size(file) > before ? 1 : 0;
        }
        assertThat(grew).as("commits of 40 that made the file grow").isLessThan(20);
    }

    /** Ends only by a crash. */
    private static void work(EmbeddedH2 database, Ledger ledger, Random random, boolean large) throws SQLException {
        var writing = checked(database, ledger);
        var reading = database.connect();
        reading.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
        reading.setAutoCommit(false);
        while (true) {
            switch (random.nextInt(40)) {
                // A long read, which keeps old chunks from being reused until it ends.
                case 0 -> reading.createStatement().execute("select max(moves) from game");
                case 1, 2, 3 -> reading.rollback();
                case 4 -> ledger.commit(database, writing, 0, 0, ledger.rows() / 2);
                case 5, 6 ->
                    ledger.commit(database, writing, large && ledger.rows() < Ledger.LARGE ? Ledger.LARGE : 50, 0, 0);
                case 7 -> Ledger.shrink(database);
                case 8 -> Ledger.erase(database);
                default ->
                    ledger.commit(database, writing, random.nextInt(3), 1 + random.nextInt(8), random.nextInt(2));
            }
        }
    }

    private static Connection checked(Database database, Ledger ledger) throws SQLException {
        var connection = database.connect();
        Ledger.createTable(connection);
        ledger.check(connection);
        return connection;
    }
}
