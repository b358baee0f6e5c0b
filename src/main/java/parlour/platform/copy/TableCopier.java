package parlour.platform.copy;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import parlour.platform.storage.CannotStart;

/** Copies whatever tables the H2 database has into the same tables on PostgreSQL, all in one transaction. */
final class TableCopier {

    private static final int ROWS_PER_ROUND_TRIP = 200;

    private static final String TABLES = """
            select table_name from information_schema.tables
            where table_schema = current_schema and table_type = 'BASE TABLE'
              and lower(table_name) <> 'flyway_schema_history'""";

    private static final String COLUMNS = """
            select column_name from information_schema.columns
            where table_schema = current_schema and table_name = ? order by ordinal_position""";

    private static final String FOREIGN_KEYS = """
            select format('alter table %s drop constraint %I', conrelid::regclass, conname),
                   format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
            from pg_constraint
            where contype = 'f' and connamespace = (select oid from pg_namespace where nspname = current_schema)""";

    private final Connection target;
    private final JdbcTemplate h2;
    private final JdbcTemplate postgres;

    private record ForeignKey(String drop, String add) {}

    TableCopier(Connection source, Connection target) {
        this.target = target;
        h2 = on(source);
        postgres = on(target);
    }

    static void requireEmpty(Connection target) {
        JdbcTemplate postgres = on(target);
        for (String table : names(postgres, TABLES)) {
            if (!postgres.queryForList("select 1 from " + quote(table) + " limit 1")
                    .isEmpty()) {
                throw new CannotStart(
                        "The PostgreSQL database is not empty: the table " + table + " has rows.", "Use a new one.");
            }
        }
    }

    /** Returns how many rows each table has. */
    Map<String, Long> copyAll() throws SQLException {
        h2.execute("set lazy_query_execution 1");
        target.setAutoCommit(false);
        postgres.execute("set local synchronous_commit = on; set local statement_timeout = 0");
        // Without its foreign keys, the tables can be filled in any order, even two that refer to each other.
        List<ForeignKey> keys =
                postgres.query(FOREIGN_KEYS, (row, n) -> new ForeignKey(row.getString(1), row.getString(2)));
        keys.forEach(key -> postgres.execute(key.drop()));
        var rows = new TreeMap<String, Long>();
        for (String table : names(h2, TABLES)) {
            rows.put(lowerCase(table), copyAndCheck(table));
        }
        keys.forEach(key -> postgres.execute(key.add()));
        continueNumbering();
        postgres.execute("analyze");
        target.commit();
        return rows;
    }

    private long copyAndCheck(String table) {
        List<String> names = names(h2, COLUMNS, table);
        String columns = names.stream().map(TableCopier::quote).collect(joining(", "));
        String select = "select " + columns + " from " + quote(table);
        String marks = String.join(", ", Collections.nCopies(names.size(), "?"));
        String insert = lowerCase("insert into %s (%s) values (%s)".formatted(quote(table), columns, marks));

        var written = new Fingerprint();
        List<@Nullable Object[]> batch = new ArrayList<>();
        h2.query(select, (RowCallbackHandler) row -> {
            batch.add(written.add(row));
            if (batch.size() == ROWS_PER_ROUND_TRIP) {
                postgres.batchUpdate(insert, batch);
                batch.clear();
            }
        });
        postgres.batchUpdate(insert, batch);

        var readBack = new Fingerprint();
        postgres.query(lowerCase(select), (RowCallbackHandler) readBack::add);
        if (!readBack.matches(written)) {
            throw new CannotStart(
                    "PostgreSQL does not give back what was written to " + lowerCase(table) + ".",
                    "Check that nothing else uses that database.");
        }
        return written.rows();
    }

    /** From where H2 was, and not from the highest id: a deleted player's id must never be given out again. */
    private void continueNumbering() {
        h2.query("""
                select lower(table_name), lower(column_name), identity_base from information_schema.columns
                where table_schema = current_schema and is_identity = 'YES'""", (RowCallbackHandler) row -> postgres.queryForList(
                "select setval(pg_get_serial_sequence(?, ?), ?, false)",
                row.getString(1),
                row.getString(2),
                row.getLong(3)));
        h2.query("""
                select lower(sequence_name), base_value from information_schema.sequences
                where sequence_schema = current_schema""", (RowCallbackHandler) row -> postgres.queryForList(
                "select setval(cast(? as regclass), ?, false)", row.getString(1), row.getLong(2)));
    }

    private static JdbcTemplate on(Connection connection) {
        var jdbc = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
        jdbc.setFetchSize(ROWS_PER_ROUND_TRIP);
        return jdbc;
    }

    private static List<String> names(JdbcTemplate database, String query, Object... parameters) {
        return database.query(query, (row, number) -> row.getString(1), parameters);
    }

    private static String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** A migration's plain names become upper case on H2, and lower case on PostgreSQL. */
    private static String lowerCase(String sql) {
        return sql.toLowerCase(Locale.ROOT);
    }
}
