package parlour.platform.storage.h2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.platform.storage.Database;
import parlour.platform.storage.h2.FaultyDisk.Crash;

/** H2 may write many chunks for one batch. Here a commit that is not made durable stands for each. */
class UnfinishedBatchTest {

    private static final int CHUNKS = 10;

    @Test
    void aPowerCutKeepsAllOfABatchsChunksOrNone(@TempDir Path root) throws IOException, SQLException {
        for (int seed = 0; seed < 60; seed++) {
            var disk = new FaultyDisk(root.resolve("seed-" + seed), new Random(seed));
            try (var database = disk.open()) {
                writeChunks(database);
                disk.crashAfter(seed % 3, Crash.POWER_CUT);
                database.makeDurable();
            } catch (RuntimeException e) {
                assertThat(disk.hasCrashed()).isTrue();
            }
            disk.restart();
            try (var database = disk.open()) {
                var count = database.connect().createStatement().executeQuery("select count(*) from item");
                count.next();
                assertThat(count.getInt(1)).isIn(0, CHUNKS);
            }
        }
    }

    @Test
    void theyAreErasedBeforeTheirNumbersAreUsedAgain(@TempDir Path folder) throws IOException, SQLException {
        var file = folder.resolve("parlour.mv.db");
        try (var database = new EmbeddedH2(folder)) {
            // Leaves a hole for the chunks. At the end of the file they would simply be cut off.
            var statement = database.connect().createStatement();
            statement.execute("create table hole as select repeat('x', 1000000) text");
            statement.execute("create table beyond as select repeat('x', 100000) text");
            statement.execute("drop table hole");
            database.makeDurable();
            writeChunks(database);
        }
        assertThat(chunksNewerThanHeaders(file)).isEqualTo(CHUNKS);

        new EmbeddedH2(folder).close();

        assertThat(chunksNewerThanHeaders(file)).isZero();
    }

    private static void writeChunks(Database database) throws SQLException {
        var statement = database.connect().createStatement();
        statement.execute("create table item (n int)");
        database.makeDurable();
        for (int i = 0; i < CHUNKS; i++) {
            statement.execute("insert into item values 1");
        }
    }

    private static long chunksNewerThanHeaders(Path file) throws IOException {
        var bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        try (var channel = FileChannel.open(file)) {
            long committed = FileHeaders.versions(channel).getMax();
            return IntStream.rangeClosed(1, bytes.limit() / FileHeaders.BLOCK)
                    .mapToObj(block -> Metadata.parse(
                            bytes.slice(block * FileHeaders.BLOCK - ChunkChecksums.FOOTER, ChunkChecksums.FOOTER)))
                    .filter(footer -> footer.isPresent() && footer.get().get("version") > committed)
                    .count();
        }
    }
}
