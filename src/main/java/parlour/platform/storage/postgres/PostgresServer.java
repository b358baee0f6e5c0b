package parlour.platform.storage.postgres;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.PGConnection;
import parlour.platform.storage.CannotStart;

/** The server that a URL names, or the first of its hosts that answers and takes writes. */
final class PostgresServer {

    private static final int QUERY_TIMEOUT_MILLIS = 30_000;
    private static final int LOGIN_SECONDS_PER_HOST = 6;

    private final String url;
    private final boolean urlSetsQueryTimeout;

    /** Parameters in the URL override these. */
    private final Properties defaults = new Properties();

    PostgresServer(String url, @Nullable String username, @Nullable String password) {
        Properties given = Driver.parseURL(url, null);
        if (given == null) {
            throw new CannotStart(
                    "The database's URL is not a PostgreSQL URL.",
                    "Give one such as jdbc:postgresql://host/database. Without spring.datasource.url, the service uses"
                            + " the file in parlour.data-dir.");
        }
        this.url = url;
        urlSetsQueryTimeout = given.containsKey("socketTimeout");
        if (username != null) {
            defaults.setProperty("user", username);
        }
        if (password != null) {
            defaults.setProperty("password", password);
        }
        defaults.setProperty("ApplicationName", "parlour");
        defaults.setProperty("tcpKeepAlive", "true");
        // Otherwise an error quotes the row, and with it the secret.
        defaults.setProperty("logServerErrorDetail", "false");

        // Each step of a login is short, so that a silent host leaves time for the next. It is then passed over.
        int hosts = given.getProperty("PGHOST", "").split(",", -1).length;
        defaults.setProperty("connectTimeout", "0");
        defaults.setProperty("socketFactory", TimedSockets.class.getName());
        defaults.setProperty("sslResponseTimeout", "2000");
        defaults.setProperty("socketTimeout", "3");
        defaults.setProperty("loginTimeout", String.valueOf(hosts * LOGIN_SECONDS_PER_HOST));
        defaults.setProperty("hostRecheckSeconds", "600");
        if (hosts > 1) {
            defaults.setProperty("targetServerType", "primary");
        }
    }

    Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection(url, defaults);
        String encoding = connection.unwrap(PGConnection.class).getParameterStatus("server_encoding");
        if (encoding != null && !encoding.equals("UTF8")) {
            connection.close();
            throw new CannotStart(
                    "The database's encoding is " + encoding + ", which cannot hold the words of every language.",
                    "Use one made with: create database parlour encoding 'UTF8' template template0");
        }
        if (!urlSetsQueryTimeout) {
            connection.setNetworkTimeout(Runnable::run, QUERY_TIMEOUT_MILLIS);
        }
        return connection;
    }
}
