package parlour.platform.storage.h2;

import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.Stream;
import org.h2.mvstore.DataUtils;

/**
 * The two copies of the header at the start of an H2 file. H2 opens the newest whole chunk that either names.
 *
 * <p>A commit writes one copy before its sync and the other after, and the next commit takes them in the opposite
 * order. So whenever the power fails, one of them names the last synced chunk.
 */
final class FileHeaders {

    static final int BLOCK = 4096;
    static final int SIZE = 2 * BLOCK;

    /** One disk sector, which is written whole or not at all. */
    private static final int USED = 512;

    private static final String CLEAN = "clean";

    private final FileChannel file;
    private Metadata header;
    private int next;

    /** @param opened the version that H2 opened; the copy that names it is overwritten second */
    FileHeaders(FileChannel file, long opened) {
        this.file = file;
        header = copies(file).findFirst().orElseThrow().with(CLEAN, 0);
        next = read(file, 0).filter(copy -> copy.get("version") == opened).isPresent() ? 1 : 0;
    }

    /** The versions that the copies name. The lower was surely synced; the higher may have been under way. */
    static LongSummaryStatistics versions(FileChannel file) {
        return copies(file).mapToLong(copy -> copy.get("version")).summaryStatistics();
    }

    /** H2's own tools mark a file as closed cleanly, after which H2 would check only its newest chunks. */
    static void hideCleanShutdown(ByteBuffer bothCopies) {
        for (int start : new int[] {0, BLOCK}) {
            var copy = bothCopies.slice(start, BLOCK);
            Metadata.parse(copy)
                    .ifPresent(header -> copy.put(header.with(CLEAN, 0).toBytes(USED)));
        }
    }

    private static Stream<Metadata> copies(FileChannel file) {
        return Stream.of(0, 1).flatMap(copy -> read(file, copy).stream());
    }

    private static Optional<Metadata> read(FileChannel file, long copy) {
        var bytes = ByteBuffer.allocate(BLOCK);
        DataUtils.readFully(file, copy * BLOCK, bytes);
        return Metadata.parse(bytes);
    }

    void writeFirst(Metadata footer, long position) {
        header = header.with("chunk", footer.get("chunk"))
                .with("version", footer.get("version"))
                .with("block", position / BLOCK);
        write();
        next = 1 - next;
    }

    void writeSecond() {
        write();
    }

    private void write() {
        DataUtils.writeFully(file, (long) next * BLOCK, header.toBytes(USED));
    }
}
