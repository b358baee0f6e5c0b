package parlour.migration;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;

/** Replaces the row of each challenge round with gzipped parts of 200 rounds. */
@Component
class V4__Packed_rounds extends BaseJavaMigration {
    private static final int ROUNDS_IN_PART = 200;

    @Override
    public void migrate(Context context) throws SQLException {
        var jdbc = new JdbcTemplate(new SingleConnectionDataSource(context.getConnection(), true));
        jdbc.setFetchSize(1000);
        jdbc.query("select id, rounds from challenge", challenge -> {
            UUID id = challenge.getObject("id", UUID.class);
            for (int part = 0; part * ROUNDS_IN_PART < challenge.getInt("rounds"); part++) {
                List<String> puzzles = jdbc.queryForList(
                        "select puzzle from challenge_round where challenge_id = ? and round > ? and round <= ? order by round",
                        String.class,
                        id,
                        part * ROUNDS_IN_PART,
                        (part + 1) * ROUNDS_IN_PART);
                jdbc.update("insert into deck_part values (?, ?, ?)", id, part, gzip(String.join("\n", puzzles)));
            }
        });
        jdbc.execute("drop table challenge_round");
    }

    private static byte[] gzip(String text) {
        var packed = new ByteArrayOutputStream();
        try (var zip = new GZIPOutputStream(packed)) {
            zip.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }
}
