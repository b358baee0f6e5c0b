package parlour.storage.h2;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.springframework.dao.DataAccessResourceFailureException;

/** The H2 file from its opening until it is closed, which H2 does by itself when a write fails. */
final class OpenFile implements AutoCloseable {

    private static final String SETTINGS = ";DB_CLOSE_ON_EXIT=FALSE;QUERY_CACHE_SIZE=128;TRACE_LEVEL_FILE=0";

    private static final int COMMITS_PER_COMPACTION = 32;
    private static final int TARGET_PERCENT_LIVE = 50;
    private static final int BYTES_PER_COMPACTION = 4 << 20;
    private static final int COPY_PIECE = 1 << 20;

    private final String url;

    /** Keeps H2 open however the pool shrinks. H2 would close a connection that nothing refers to. */
    @SuppressWarnings("FieldCanBeLocal")
    private final Connection anchor;

    private final org.h2.engine.Database engine;
    private final MVStore store;
    private final SealedChannel channel;
    private long compactedAt;

    /** Keeps H2 from overwriting the published version, however many chunks the next transaction takes. */
    private MVStore.TxCounter published;

    OpenFile(DataFile file) throws SQLException {
        file.prepare();
        url = file.url() + SETTINGS;
        anchor = DriverManager.getConnection(url + ";WRITE_DELAY=0", "sa", "");
        engine = engineOf(anchor);
        store = engine.getStore().getMvStore();
        channel = SealedPath.channelOf(store);
        published = store.registerVersionUsage();
        sync();
        // The published version says when space is safe to reuse. H2's default waits 45 s instead, by a clock that can
        // go back.
        store.setRetentionTime(-1);
    }

    private static org.h2.engine.Database engineOf(Connection connection) throws SQLException {
        return ((SessionLocal) connection.unwrap(JdbcConnection.class).getSession()).getDatabase();
    }

    boolean isClosed() {
        return store.isClosed() || !channel.isOpen();
    }

    Connection connect() throws SQLException {
        // The mode counts only if H2 has just closed the file, and keeps this call from reopening it unchecked.
        var connection = DriverManager.getConnection(url + ";ACCESS_MODE_DATA=r", "sa", "");
        if (!engineOf(connection).equals(engine)) {
            connection.close();
            throw new SQLTransientConnectionException("The database has closed");
        }
        return connection;
    }

    /** Only between transactions: H2 recovers badly from a version that holds half of one. */
    void sync() {
        try {
            store.commit();
            // H2 skips a commit without a word if the file has closed.
            if (isClosed()) {
                throw new ClosedChannelException();
            }
            channel.publish();
        } catch (IOException | RuntimeException e) {
            close();
            throw new DataAccessResourceFailureException("Could not sync the database", e);
        }
        var previous = published;
        published = store.registerVersionUsage();
        store.deregisterVersionUsage(previous);
    }

    /** Moves what is still live out of old chunks. With no write delay H2 does not do so by itself. */
    void compactIfDue() {
        if (store.getCurrentVersion() - compactedAt >= COMMITS_PER_COMPACTION) {
            compactedAt = store.getCurrentVersion();
            store.compact(TARGET_PERCENT_LIVE, BYTES_PER_COMPACTION);
        }
    }

    /** Commits wait while the bytes are read; queries go on. */
    void copyTo(Path target) throws IOException {
        try (var copy = FileChannel.open(target, CREATE, TRUNCATE_EXISTING, WRITE)) {
            // The task keeps a failure of the copy from H2, which would close the database over it.
            var copying = new FutureTask<>(() -> copyBytes(copy), true);
            store.executeFilestoreOperation(copying);
            copying.get();
            copy.force(true);
        } catch (ExecutionException | InterruptedException e) {
            throw new IOException("Could not copy the database to " + target, e);
        }
    }

    private void copyBytes(FileChannel copy) {
        var source = store.getFileStore();
        for (long position = 0; position < source.size(); position += COPY_PIECE) {
            int length = (int) Math.min(COPY_PIECE, source.size() - position);
            DataUtils.writeFully(copy, position, source.readFully(null, position, length));
        }
    }

    /** Stops as a crash would. Every answered write is on disk, so there is one way to stop, and it is well tested. */
    @Override
    public void close() {
        engine.shutdownImmediately();
    }
}
