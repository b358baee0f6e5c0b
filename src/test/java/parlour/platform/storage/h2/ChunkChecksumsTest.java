package parlour.platform.storage.h2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChunkChecksumsTest {

    @Test
    void textInsideAChunkCannotPassForAFooter(@TempDir Path folder) throws IOException {
        var imitation = new Metadata(Map.of("chunk", "1", "len", "2", "version", "1"));
        var bytes = ByteBuffer.allocate(FileHeaders.SIZE + 2 * FileHeaders.BLOCK);
        int end = bytes.limit();
        bytes.put(end - ChunkChecksums.FOOTER, imitation.toBytes(ChunkChecksums.FOOTER), 0, ChunkChecksums.FOOTER);
        var real = ChunkChecksums.addTo(bytes.slice(FileHeaders.SIZE, 2 * FileHeaders.BLOCK));

        try (var file = FileChannel.open(Files.write(folder.resolve("file"), bytes.array()))) {
            var checksums = new ChunkChecksums(file, 1);
            assertThat(checksums.canBeTrusted(real, end)).isTrue();
            assertThat(checksums.canBeTrusted(imitation, end - FileHeaders.BLOCK))
                    .isFalse();
        }
    }
}
