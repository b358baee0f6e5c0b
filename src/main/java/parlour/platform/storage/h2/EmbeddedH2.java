package parlour.platform.storage.h2;

import jakarta.persistence.EntityManager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import parlour.platform.storage.CannotStart;
import parlour.platform.storage.Database;

/** The default database: an H2 file that belongs to this process, and is reopened after a failed write. */
public final class EmbeddedH2 implements Database, AutoCloseable {

    private final DataFolder folder;
    private final DataFile file;
    private volatile OpenDatabase open;
    private boolean closed;

    /** A batch must be synced in the file that it wrote to, not in one reopened since. */
    private OpenDatabase ofBatch;

    public EmbeddedH2(Path path) throws IOException, SQLException {
        this(path, Disk.REAL);
    }

    EmbeddedH2(Path path, Disk disk) throws IOException, SQLException {
        folder = new DataFolder(path);
        file = new DataFile(folder, disk);
        try {
            open = new OpenDatabase(file);
        } catch (IOException | SQLException | RuntimeException e) {
            folder.close();
            throw e;
        }
        ofBatch = open;
    }

    @Override
    public boolean isExclusive() {
        return true;
    }

    @Override
    public synchronized Connection connect() throws SQLException {
        if (closed) {
            throw new SQLTransientConnectionException("The service is shutting down");
        }
        if (open.isClosed()) {
            open.close();
            try {
                open = new OpenDatabase(file);
            } catch (CannotStart | IOException e) {
                throw new SQLTransientConnectionException(e.getMessage(), e);
            }
        }
        return open.connect();
    }

    @Override
    public void beginBatch(EntityManager entities) {
        ofBatch = open;
    }

    @Override
    public void makeDurable() {
        ofBatch.sync();
    }

    @Override
    public void tidy() {
        ofBatch.tidy();
    }

    /** Returns once the file is as small as it will get. */
    void shrink(Runnable emptyBatch) {
        open.shrink(emptyBatch);
    }

    void beginErasing() {
        open.beginErasing();
    }

    void erase(int steps, Runnable emptyBatch) {
        open.erase(steps, emptyBatch);
    }

    @Override
    public String deleteAtMost(int rows, String table, String condition) {
        return "delete from %s where %s fetch first %s rows only".formatted(table, condition, rows);
    }

    /** The target appears only once it is whole, checked, rid of deleted data and on disk. */
    void backUp(Path target) throws IOException, SQLException {
        var unfinished = target.resolveSibling(".unfinished.mv.db");
        try {
            open.copyTo(unfinished);
            eraseDeletedData(file.copyAt(unfinished), Files.size(unfinished));
            DataFolder.rename(unfinished, target);
        } finally {
            Files.deleteIfExists(unfinished);
        }
    }

    private static void eraseDeletedData(DataFile copy, long size) throws IOException, SQLException {
        try (var database = new OpenDatabase(copy)) {
            Runnable emptyBatch = () -> {
                database.sync();
                database.tidy();
            };
            database.beginErasing();
            // Far more steps than it takes, so that a fault cannot keep it going for ever.
            if (!database.erase((int) (1000 + size / FileHeaders.BLOCK), emptyBatch)) {
                throw new IOException("Deleted data could not be erased from the copy");
            }
            // Erasing has written the data anew, behind the old.
            database.shrinkTo(size, emptyBatch);
            database.sync();
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (!closed) {
            closed = true;
            try (folder) {
                open.close();
            }
        }
    }
}
