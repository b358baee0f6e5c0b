package parlour.storage.h2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SealsTest {

    @Test
    void textInsideAChunkCannotPassForAFooter(@TempDir Path folder) throws IOException {
        var unsealed = new ChunkFields(Map.of("chunk", "1", "len", "2", "version", "1"));
        var bytes = ByteBuffer.allocate(Headers.SIZE + 2 * Headers.BLOCK);
        int end = bytes.limit();
        bytes.put(end - Seals.FOOTER, unsealed.toBytes(Seals.FOOTER), 0, Seals.FOOTER);
        var sealed = Seals.seal(bytes.slice(Headers.SIZE, 2 * Headers.BLOCK));

        try (var file = FileChannel.open(Files.write(folder.resolve("file"), bytes.array()))) {
            var seals = new Seals(file, 1);
            assertThat(seals.vouchFor(sealed, end)).isTrue();
            assertThat(seals.vouchFor(unsealed, end - Headers.BLOCK)).isFalse();
        }
    }
}
