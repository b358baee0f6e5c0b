package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WriterTest {

    @Test
    void aWriteIsThereAfterARestart(@TempDir Path folder) {
        try (var notes = new Notes("--parlour.data-dir=" + folder)) {
            assertThat(notes.writer.write(() -> notes.add(1))).isEqualTo(1);
        }
        try (var notes = new Notes("--parlour.data-dir=" + folder)) {
            assertThat(notes.ids()).containsExactly(1);
        }
    }
}
