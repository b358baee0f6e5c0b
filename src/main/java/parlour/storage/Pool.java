package parlour.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.AbstractDataSource;

/** A connection pool that, while the database is away, says so at once instead of making each caller wait. */
public final class Pool extends HikariDataSource {

    private volatile @Nullable SQLException lastFailure;

    public Pool(Database database) {
        setDataSource(new Source(database));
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

    private final class Source extends AbstractDataSource {

        private final Database database;
        private int loginTimeout;

        Source(Database database) {
            this.database = database;
        }

        @Override
        public Connection getConnection() throws SQLException {
            try {
                var connection = database.connect();
                lastFailure = null;
                return connection;
            } catch (SQLException e) {
                lastFailure = e;
                throw e;
            }
        }

        @Override
        public Connection getConnection(String username, String password) throws SQLException {
            return getConnection();
        }

        @Override
        public void setLoginTimeout(int seconds) {
            loginTimeout = seconds;
        }

        /** Hikari waits this long at shutdown for a connection that is being made. */
        @Override
        public int getLoginTimeout() {
            return loginTimeout;
        }
    }
}
