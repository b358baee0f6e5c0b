package parlour.storage.postgres;

import jakarta.persistence.EntityManager;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import parlour.storage.CannotStart;
import parlour.storage.Database;

/** A PostgreSQL database, which several instances may share. */
public final class Postgres extends Database {

    /**
     * Makes the instances' writers take turns. The server ends the session of one that freezes in its turn, and until
     * then the others give up rather than queue. The key is "parlour" in ASCII.
     */
    private static final String TAKE_TURN = """
            select set_config('idle_in_transaction_session_timeout', '10s', true),
                   set_config('lock_timeout', '5s', true),
                   cast(pg_advisory_xact_lock(31632341581854066) as text)""";

    private final String url;

    /** Parameters in the URL override these. */
    private final Properties defaults = new Properties();

    public Postgres(String url, @Nullable String username, @Nullable String password) {
        if (!url.startsWith("jdbc:postgresql:")) {
            throw new CannotStart(
                    "spring.datasource.url is not a PostgreSQL URL.",
                    "Give one that starts with jdbc:postgresql:, or leave it unset to use the file in"
                            + " parlour.data-dir.");
        }
        this.url = url;
        if (username != null) {
            defaults.setProperty("user", username);
        }
        if (password != null) {
            defaults.setProperty("password", password);
        }
        defaults.setProperty("ApplicationName", "parlour");
        defaults.setProperty("loginTimeout", "5");
        defaults.setProperty("socketTimeout", "30");
        defaults.setProperty("tcpKeepAlive", "true");
        // Otherwise an error quotes the row, and with it the secret.
        defaults.setProperty("logServerErrorDetail", "false");
    }

    @Override
    public boolean isExclusive() {
        return false;
    }

    @Override
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url, defaults);
    }

    @Override
    public void beginBatch(EntityManager entities) {
        entities.createNativeQuery(TAKE_TURN).getSingleResult();
    }

    @Override
    public void makeDurable() {
        // The server has flushed its log by the time it confirms a commit.
    }
}
