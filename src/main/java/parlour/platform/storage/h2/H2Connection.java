package parlour.platform.storage.h2;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Properties;
import java.util.regex.Pattern;
import org.h2.jdbc.JdbcConnection;

/**
 * H2's connection, except that a statement which may stop in the middle of a list of keys never gets a cached plan. Such
 * a plan keeps its place in the data as it was, and its next run goes on from there: it finds deleted rows, or fails
 * because their space has been freed.
 */
final class H2Connection extends JdbcConnection {
    private static final Pattern MAY_STOP_EARLY = Pattern.compile("fetch|limit|exists", CASE_INSENSITIVE);
    private static final Pattern LIST_OF_KEYS = Pattern.compile("\\b(in|any)\\s*\\(|= ?\\? or ", CASE_INSENSITIVE);

    private interface Preparation {
        PreparedStatement get() throws SQLException;
    }

    H2Connection(String url) throws SQLException {
        super(url, new Properties(), "sa", "", false);
    }

    @Override
    public PreparedStatement prepareStatement(String sql) throws SQLException {
        return prepare(sql, () -> super.prepareStatement(sql));
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int type, int concurrency) throws SQLException {
        return prepare(sql, () -> super.prepareStatement(sql, type, concurrency));
    }

    private static PreparedStatement prepare(String sql, Preparation preparation) throws SQLException {
        PreparedStatement perhapsCached = preparation.get();
        if (!(MAY_STOP_EARLY.matcher(sql).find() && LIST_OF_KEYS.matcher(sql).find())) {
            return perhapsCached;
        }
        // While the cached plan is in use, H2 makes a new one in its place.
        try (perhapsCached) {
            return preparation.get();
        }
    }
}
