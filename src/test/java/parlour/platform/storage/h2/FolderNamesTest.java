package parlour.platform.storage.h2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderNamesTest {

    @ParameterizedTest
    @ValueSource(strings = {"a\\b", "a;MODE=MySQL", "My Games", "~", "100%25"})
    void theDataGoesIntoTheFolderAsItWasNamed(String name, @TempDir Path root) throws IOException, SQLException {
        var folder = root.resolve(name);
        var ledger = new Ledger(new Random(1));
        try (var database = new EmbeddedH2(folder)) {
            var connection = database.connect();
            Ledger.createTable(connection);
            ledger.commit(database, connection, 3, 0, 0);
            database.backUp(folder.resolve("backup.mv.db"));
        }

        try (var database = new EmbeddedH2(folder)) {
            ledger.check(database.connect());
        }
        assertThat(folder.toFile().list()).containsOnly("parlour.mv.db", "parlour.lock", "backup.mv.db");
        assertThat(root.toFile().list()).hasSize(1);
    }
}
