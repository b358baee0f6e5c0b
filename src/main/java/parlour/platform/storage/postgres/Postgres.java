package parlour.platform.storage.postgres;

import io.github.bucket4j.Bucket;
import jakarta.persistence.EntityManager;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Map;
import org.hibernate.cfg.JdbcSettings;
import org.hibernate.jdbc.Work;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.platform.storage.Database;

/** A PostgreSQL database, which several instances may share. */
public final class Postgres implements Database {
    private static final Logger log = LoggerFactory.getLogger(Postgres.class);

    /**
     * What the writer relies on, whatever the server's defaults are: a commit is on disk when it is confirmed, and a
     * batch gives way to a locked row rather than keep its other writes waiting.
     */
    private static final String SETTINGS = """
            select set_config('lock_timeout', '100ms', %1$s),
                   set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), %1$s)""";

    private static final String FOR_SESSION =
            "set default_transaction_isolation = 'read committed';" + SETTINGS.formatted(false);
    private static final String FOR_TRANSACTION =
            "set transaction isolation level read committed;" + SETTINGS.formatted(true);

    /**
     * Ends the sessions of an instance that has locked rows and then fallen silent. The server's own timeout would miss
     * one that froze in the middle of a JDBC batch.
     */
    private static final String END_SILENT_SESSIONS = """
            select pg_terminate_backend(pid) from pg_stat_activity
            where datname = current_database() and usename = current_user
              and application_name = current_setting('application_name')
              and backend_xid is not null and wait_event_type = 'Client'
              and state_change < clock_timestamp() - interval '5 seconds'""";

    private final PostgresServer server;

    private final Bucket lookingForSilentSessions = Bucket.builder()
            .addLimit(limit -> limit.capacity(1).refillGreedy(2, Duration.ofSeconds(1)))
            .build();

    /** Behind a pooler such as PgBouncer, each transaction may get another session, so none can keep anything. */
    private volatile boolean pooled;

    public Postgres(String url, @Nullable String username, @Nullable String password) {
        server = new PostgresServer(url, username, password);
    }

    @Override
    public boolean isExclusive() {
        return false;
    }

    @Override
    public Connection connect() throws SQLException {
        return Pipeline.around(open(connection -> {
            if (!pooled) {
                execute(connection, FOR_SESSION);
            }
        }));
    }

    @Override
    public Connection connectForMigration() throws SQLException {
        return open(connection -> {
            connection.setNetworkTimeout(Runnable::run, 0);
            if (connection.getSchema() == null) {
                throw new SQLException("The role may use no schema of its search_path.", "3F000");
            }
        });
    }

    @Override
    public Map<String, Object> hibernateSettings() {
        return Map.of(JdbcSettings.DIALECT, OrderedLocksDialect.class.getName());
    }

    @Override
    public void beginBatch(EntityManager entities) {
        if (pooled) {
            entities.<Connection>runWithConnection(connection -> execute(connection, FOR_TRANSACTION));
        }
    }

    @Override
    public void beginLastChanges(EntityManager entities) {
        entities.<Connection>runWithConnection(
                connection -> connection.unwrap(Pipeline.class).holdUntilCommit());
    }

    @Override
    public void makeDurable() {
        // The server has flushed its log by the time it confirms a commit.
    }

    @Override
    public void releaseAbandonedLocks() {
        if (lookingForSilentSessions.tryConsume(1)) {
            try (Connection connection = connect()) {
                execute(connection, END_SILENT_SESSIONS);
            } catch (SQLException e) {
                log.warn("Could not look for sessions that hold rows in silence: {}", e.toString());
            }
        }
    }

    @Override
    public String deleteAtMost(int rows, String table, String condition) {
        return "delete from %1$s where ctid = any(array(select ctid from %1$s where %2$s limit %3$s for update))"
                .formatted(table, condition, rows);
    }

    private Connection open(Work setUp) throws SQLException {
        Connection connection = server.connect();
        try {
            PGConnection driver = connection.unwrap(PGConnection.class);
            pooled = serverProcess(connection) != driver.getBackendPID();
            if (pooled) {
                driver.setPrepareThreshold(0);
            }
            setUp.execute(connection);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** A pooler makes up the process id that it tells the driver. */
    private static int serverProcess(Connection connection) throws SQLException {
        try (Statement query = connection.createStatement();
                ResultSet row = query.executeQuery("select pg_backend_pid()")) {
            row.next();
            return row.getInt(1);
        }
    }

    private static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
