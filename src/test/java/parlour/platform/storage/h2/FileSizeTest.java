package parlour.platform.storage.h2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Random;
import org.h2.mvstore.MVStoreTool;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code -Dmoves=N} makes a longer run. */
class FileSizeTest {

    private static final int MOVES = Integer.getInteger("moves", 120_000);
    private static final int MOVES_PER_GAME = 8;

    @ParameterizedTest(name = "with {0} moves a commit")
    @ValueSource(ints = {8, 32})
    void theFileStaysWithinFiveTimesItsLiveDataOr32Megabytes(int movesPerCommit, @TempDir Path folder)
            throws IOException, SQLException {
        var file = folder.resolve("parlour.mv.db");
        var random = new Random(movesPerCommit);
        var ledger = new Ledger(random);
        long peak = 0;
        var disk = new FaultyDisk(folder, random);
        try (var database = disk.open()) {
            var connection = database.connect();
            Ledger.createTable(connection);
            for (int moves = 0; moves < MOVES; moves += movesPerCommit) {
                ledger.commit(database, connection, movesPerCommit / MOVES_PER_GAME, movesPerCommit, 0);
                peak = Math.max(peak, Files.size(file));
            }
        }
        MVStoreTool.compact(file.toString(), false);
        long live = Files.size(file);

        System.out.printf(
                "%,d moves, %d a commit: the file peaked at %.1f MB for %.1f MB of live data%n",
                MOVES, movesPerCommit, peak / 1e6, live / 1e6);
        assertThat(peak).isLessThan(Math.max(5 * live, 32_000_000));
    }
}
