package parlour.platform.storage;

import java.sql.Connection;
import java.sql.SQLException;
import org.springframework.jdbc.datasource.AbstractDataSource;

/** A data source that opens a new connection for every call. */
final class Connections extends AbstractDataSource {
    interface Opener {
        Connection open() throws SQLException;
    }

    private final Opener opener;
    private int loginTimeout;

    Connections(Opener opener) {
        this.opener = opener;
    }

    @Override
    public Connection getConnection() throws SQLException {
        return opener.open();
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
