package parlour.migration;

import java.sql.SQLException;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;
import parlour.people.names.NameSkeletons;

/** Stores how the existing names look. All of them stay, even those that look like each other. */
@Component
class V5_1__Looks_of_names extends BaseJavaMigration {
    @Override
    public void migrate(Context context) throws SQLException {
        var jdbc = new JdbcTemplate(new SingleConnectionDataSource(context.getConnection(), true));
        jdbc.setFetchSize(1000);
        jdbc.query("select id, name from player", player -> {
            long id = player.getLong("id");
            jdbc.batchUpdate(
                    "insert into name_look (look, twin, player_id) values (?, ?, ?)",
                    NameSkeletons.of(player.getString("name"), null).stream()
                            .map(look -> new Object[] {look, id, id})
                            .toList());
        });
    }
}
