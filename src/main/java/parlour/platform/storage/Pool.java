package parlour.platform.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import org.jspecify.annotations.Nullable;

/** A connection pool that, while the database is away, says so at once instead of making each caller wait. */
public final class Pool extends HikariDataSource {
    private volatile @Nullable SQLException lastFailure;

    public Pool(Database database) {
        setDataSource(new Connections(() -> connect(database)));
        setExceptionOverride(new RetireAllInOutage(this));
    }

    @Override
    public Connection getConnection() throws SQLException {
        var failure = lastFailure;
        // The pool keeps trying in the background, and its first success clears the failure.
        if (failure != null && isRunning() && getHikariPoolMXBean().getTotalConnections() == 0) {
            throw new SQLTransientConnectionException("The database is unreachable", "08001", failure);
        }
        return super.getConnection();
    }

    private Connection connect(Database database) throws SQLException {
        try {
            var connection = database.connect();
            lastFailure = null;
            return connection;
        } catch (SQLException e) {
            lastFailure = e;
            throw e;
        }
    }
}
