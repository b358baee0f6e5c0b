package parlour.platform.storage;

import java.nio.file.Path;
import java.sql.Connection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.platform.storage.h2.EmbeddedH2;

class UpgradeIT {

    @Test
    void aKillInTheMiddleOfALargeUpgradeLosesNothing(@TempDir Path data) throws Exception {
        StoredDatabase stored = StoredDatabase.all().get(0);
        stored.unpackInto(data);
        try (var database = new EmbeddedH2(data);
                Connection connection = database.connect()) {
            LargeUpgrade.addGames(connection);
            database.makeDurable();
        }

        LargeUpgrade.assertSurvivesAKill(stored, data);
    }
}
