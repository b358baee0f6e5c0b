package parlour.platform.storage.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Api;
import parlour.testing.Parlour;

class AtomicMigrationsOnPostgresTest {

    /** A commit that fails leaves what a kill just before it would. */
    @Test
    void aMigrationIsStoredOnlyTogetherWithItsHistory(@TempDir Path folder) throws IOException, SQLException {
        try (var postgres = new LocalPostgres()) {
            Flyway.configure()
                    .dataSource(postgres.url("postgres"), "parlour", "")
                    .target("2")
                    .load()
                    .migrate();
            postgres.execute("postgres", """
                    create function die() returns trigger language plpgsql as $$ begin raise 'killed'; end $$;
                    create constraint trigger die after insert on flyway_schema_history
                    initially deferred for each row execute function die()""");

            assertThatThrownBy(() -> Parlour.start(folder, postgres.settings())).hasStackTraceContaining("killed");
            postgres.execute("postgres", "drop trigger die on flyway_schema_history");

            try (var parlour = Parlour.start(folder, postgres.settings())) {
                assertThat(Api.at(parlour).post("/hangman").statusCode()).isEqualTo(201);
            }
        }
    }
}
