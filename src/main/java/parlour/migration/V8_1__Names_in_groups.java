package parlour.migration;

import java.sql.SQLException;
import java.util.List;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;
import parlour.people.names.Name;

/** Stores the form of each existing member's name by which they are found. */
@Component
class V8_1__Names_in_groups extends BaseJavaMigration {
    @Override
    public void migrate(Context context) throws SQLException {
        var jdbc = new JdbcTemplate(new SingleConnectionDataSource(context.getConnection(), true));
        List<Object[]> names = jdbc.query("select id, name from player where group_id is not null", (member, _) ->
                new Object[] {new Name(member.getString("name")).keyInGroup(), member.getLong("id")});
        jdbc.batchUpdate("update player set name_in_group = ? where id = ?", names);
    }
}
