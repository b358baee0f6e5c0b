package parlour.platform.storage;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.testing.Parlour;

class StoredDatabaseTest {

    @ParameterizedTest
    @MethodSource("parlour.platform.storage.StoredDatabase#all")
    void aStoredDatabaseOpensWholeAndPlaysOn(StoredDatabase stored, @TempDir Path data) throws IOException {
        stored.unpackInto(data);

        try (Parlour parlour = Parlour.start(data)) {
            stored.assertAnsweredBy(parlour);
        }
    }
}
