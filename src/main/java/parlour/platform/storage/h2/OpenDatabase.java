package parlour.platform.storage.h2;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.concurrent.atomic.AtomicReference;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessResourceFailureException;

/** H2 running on the file, until it is closed. H2 closes by itself when a write fails. */
final class OpenDatabase implements AutoCloseable {

    private static final String SETTINGS = ";DB_CLOSE_ON_EXIT=FALSE;QUERY_CACHE_SIZE=128;TRACE_LEVEL_FILE=0";

    private static final int COMMITS_PER_COMPACTION = 32;
    private static final int TARGET_PERCENT_LIVE = 50;
    private static final int BYTES_PER_COMPACTION = 4 << 20;
    private static final int COPY_PIECE = 1 << 20;

    private final String url;

    /** H2 closes the database with its last connection, and closes a connection that no field refers to. */
    @SuppressWarnings("FieldCanBeLocal")
    private final Connection anchor;

    private final org.h2.engine.Database engine;
    private final MVStore store;
    private final CrashSafeChannel channel;
    private long compactedAt;

    private final Shrinker shrinker;
    private final Eraser eraser;

    /** Keeps H2 from reusing the space of the last commit on disk, however many chunks the next one takes. */
    private MVStore.TxCounter versionOnDisk;

    private final AtomicReference<@Nullable Runnable> wantedStep = new AtomicReference<>();
    private boolean copying;

    OpenDatabase(DataFile file) throws SQLException, IOException {
        channel = file.open();
        url = "jdbc:h2:file:" + LentFile.lend(channel) + SETTINGS;
        try {
            anchor = new H2Connection(url + ";WRITE_DELAY=0");
        } catch (SQLException e) {
            channel.close();
            throw e;
        }
        engine = engineOf(anchor);
        store = engine.getStore().getMvStore();
        shrinker = new Shrinker(store);
        eraser = new Eraser(engine, store, channel);
        versionOnDisk = store.registerVersionUsage();
        sync();
        // H2 would also wait 45 s before it reuses space, in the hope that the disk has caught up by then.
        store.setRetentionTime(-1);
    }

    private static org.h2.engine.Database engineOf(Connection connection) throws SQLException {
        return ((SessionLocal) connection.unwrap(JdbcConnection.class).getSession()).getDatabase();
    }

    boolean isClosed() {
        return store.isClosed() || !channel.isOpen();
    }

    Connection connect() throws SQLException {
        try {
            return new H2Connection(url + ";IFEXISTS=TRUE");
        } catch (SQLException e) {
            throw new SQLTransientConnectionException("The database has closed", e);
        }
    }

    /** Only between transactions: H2 recovers badly from a version that holds half of one. */
    synchronized void sync() {
        try {
            store.commit();
            // H2 skips a commit without a word if the file has closed.
            if (isClosed()) {
                throw new ClosedChannelException();
            }
            channel.commit();
        } catch (IOException | RuntimeException e) {
            close();
            throw new DataAccessResourceFailureException("Could not sync the database", e);
        }
        if (!copying) {
            var previous = versionOnDisk;
            versionOnDisk = store.registerVersionUsage();
            store.deregisterVersionUsage(previous);
        }
    }

    /** Moves what is still in use out of old chunks, so that their space can be used again. */
    void tidy() {
        Runnable step = wantedStep.getAndSet(null);
        if (step != null) {
            step.run();
        } else if (store.getCurrentVersion() - compactedAt >= COMMITS_PER_COMPACTION) {
            // H2 leaves this to a background thread, which it does not run when it writes at once.
            compactedAt = store.getCurrentVersion();
            store.compact(TARGET_PERCENT_LIVE, BYTES_PER_COMPACTION);
        }
    }

    /** @param emptyBatch has the writer sync and then tidy */
    void shrink(Runnable emptyBatch) {
        shrinker.beginIfWorthwhile();
        while (shrinker.hasStepsLeft() && !isClosed()) {
            wantedStep.set(shrinker::step);
            emptyBatch.run();
        }
    }

    void shrinkTo(long bytes, Runnable emptyBatch) {
        shrinker.aimFor(bytes);
        shrink(emptyBatch);
    }

    void beginErasing() {
        eraser.begin();
    }

    /** Takes up to so many steps, and says whether that has finished the job. */
    boolean erase(int steps, Runnable emptyBatch) {
        for (int i = 0; i < steps && eraser.hasStepsLeft() && !isClosed(); i++) {
            wantedStep.set(eraser::step);
            emptyBatch.run();
        }
        return !eraser.hasStepsLeft();
    }

    /**
     * Commits go on meanwhile, but leave the space of the last one alone. So the copy is what a crash just after that
     * commit could have left: its headers, its chunks, and parts of later chunks that recovery ignores.
     */
    void copyTo(Path target) throws IOException {
        try (var copy = FileChannel.open(target, CREATE, TRUNCATE_EXISTING, WRITE)) {
            var piece = ByteBuffer.allocate(COPY_PIECE);
            long end;
            synchronized (this) {
                copying = true;
                end = channel.size();
                channel.read(piece, 0);
            }
            long position = 0;
            do {
                DataUtils.writeFully(copy, position, piece.flip());
                position += piece.limit();
            } while (position < end && channel.read(piece.clear(), position) > 0);
            copy.force(true);
        } finally {
            synchronized (this) {
                copying = false;
            }
        }
    }

    /** Stops as a crash would. Every answered write is on disk, so there is one way to stop, and it is well tested. */
    @Override
    public void close() {
        engine.shutdownImmediately();
    }
}
