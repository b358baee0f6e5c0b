package parlour.clients.page;

import io.restassured.path.json.JsonPath;
import java.util.UUID;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import parlour.testing.RunningParlour;

/** Only a secret that the service chose is ranked, and the API never tells it. */
final class Secrets {
    private Secrets() {}

    static String of(String gamePath) {
        String puzzle = JdbcClient.create(RunningParlour.parlour().bean(DataSource.class))
                .sql("select puzzle from game where id = ?")
                .param(UUID.fromString(gamePath.substring(gamePath.lastIndexOf('/') + 1)))
                .query(String.class)
                .single();
        return JsonPath.from(puzzle).getString("secret");
    }
}
