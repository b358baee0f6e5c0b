package parlour.platform.storage.h2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Outage;
import parlour.platform.storage.write.Notes;

class FullDiskTest {

    private final ArrayList<Integer> answered = new ArrayList<>();
    private int nextId;

    @Test
    void aFullDiskRefusesWritesLosesNoneAndRecoversWithoutARestart(@TempDir Path folder)
            throws IOException, SQLException {
        var disk = new FaultyDisk(folder, new Random(1));
        try (var database = disk.open();
                var notes = new Notes(database, "--parlour.data-dir=" + folder)) {
            for (int round = 0; round < 2; round++) {
                disk.limitTo(Files.size(folder.resolve("parlour.mv.db")) + 30_000);
                for (int refused = 0; refused < 3; ) {
                    refused += tryToWrite(notes) ? 0 : 1;
                    var failure = catchThrowable(notes::ids);
                    assertThat(failure == null || Outage.causedBy(failure))
                            .as("%s", failure)
                            .isTrue();
                }

                disk.limitTo(Long.MAX_VALUE);
                await().atMost(Duration.ofSeconds(30)).until(() -> tryToWrite(notes));
                assertThat(notes.ids()).containsAll(answered);
            }
        }
    }

    private boolean tryToWrite(Notes notes) {
        int id = nextId++;
        try {
            return answered.add(notes.write(tx -> Notes.add(tx, id)));
        } catch (Refusal refusal) {
            assertThat(refusal.problem()).isEqualTo(Problem.UNAVAILABLE);
            return false;
        }
    }
}
