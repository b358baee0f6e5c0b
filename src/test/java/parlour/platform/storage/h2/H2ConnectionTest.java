package parlour.platform.storage.h2;

import static java.sql.ResultSet.CONCUR_READ_ONLY;
import static java.sql.ResultSet.TYPE_FORWARD_ONLY;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementCreator;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** A statement that has stopped early leaves nothing behind for its next run. */
class H2ConnectionTest {
    private EmbeddedH2 database;
    private JdbcTemplate jdbc;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException, SQLException {
        database = new EmbeddedH2(folder);
        jdbc = new JdbcTemplate(new SingleConnectionDataSource(database.connect(), true));
        jdbc.execute("create table t (k int, n int, primary key (k, n))");
        jdbc.execute("insert into t values (1, 1), (1, 2), (1, 3), (1, 4), (2, 1), (5, 1)");
    }

    @AfterEach
    void close() throws IOException {
        database.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select n from t where k in (?, ?) fetch first 1 rows only",
                "SELECT n FROM t WHERE k IN(?, ?) LIMIT 1",
                "select n from t where k in (?, ?) order by k, n fetch first 1 rows only",
                "select n from t where k = any(array[cast(? as int), cast(? as int)]) fetch first 1 rows only",
                "select n from t where k=? or k=? fetch first 1 rows only",
                "select n from t where k in (select x from system_range(?, ?))\nfetch first 1 rows only",
                "select 1 where exists(select n from t where k in (?, ?))"
            })
    void deletedRowsAreNotFoundAgain(String query) {
        assertThat(jdbc.queryForList(query, Integer.class, 1, 2)).containsExactly(1);
        jdbc.execute("delete from t where k < 5");

        assertThat(jdbc.queryForList(query, Integer.class, 1, 2)).isEmpty();
    }

    @Test
    void norByAQueryThatIsStreamed() {
        PreparedStatementCreator query = connection -> connection.prepareStatement(
                "select n from t where k in (1, 2) fetch first 1 rows only", TYPE_FORWARD_ONLY, CONCUR_READ_ONLY);
        assertThat(jdbc.query(query, (row, number) -> row.getInt(1))).containsExactly(1);
        jdbc.execute("delete from t where k < 5");

        assertThat(jdbc.query(query, (row, number) -> row.getInt(1))).isEmpty();
    }

    @Test
    void aDeletionInStepsTakesEachRowOnce() {
        String step = database.deleteAtMost(3, "t", "k in (?, ?)");

        assertThat(List.of(jdbc.update(step, 1, 2), jdbc.update(step, 1, 2))).containsExactly(3, 2);
        assertThat(jdbc.queryForList("select k from t", Integer.class)).containsExactly(5);
    }
}
