package parlour.storage;

import jakarta.persistence.EntityManager;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;

/** The default database: an H2 file that belongs to this process. */
final class EmbeddedH2 extends Database implements AutoCloseable {

    private static final String SETTINGS =
            ";WRITE_DELAY=0;RETENTION_TIME=0;DB_CLOSE_ON_EXIT=FALSE;QUERY_CACHE_SIZE=128;TRACE_LEVEL_FILE=0";

    private final String url;
    private final Connection anchor;
    private final MVStore store;
    private int commits;

    EmbeddedH2(Path folder) throws SQLException {
        url = "jdbc:h2:file:" + folder.toAbsolutePath().resolve("parlour") + SETTINGS;
        anchor = connect();
        var session = (SessionLocal) anchor.unwrap(JdbcConnection.class).getSession();
        store = session.getDatabase().getStore().getMvStore();
    }

    @Override
    public boolean isExclusive() {
        return true;
    }

    @Override
    Connection connect() throws SQLException {
        return DriverManager.getConnection(url, "sa", "");
    }

    @Override
    void beginBatch(EntityManager entities) {
        // This process has the only writer.
    }

    @Override
    void makeDurable() {
        store.commit();
        store.sync();
    }

    @Override
    void tidy() {
        if (++commits % 32 == 0) {
            store.compact(50, 4 << 20);
        }
    }

    @Override
    public void close() throws SQLException {
        anchor.close();
    }
}
