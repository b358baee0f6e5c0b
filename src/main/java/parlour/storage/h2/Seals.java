package parlour.storage.h2;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.zip.CRC32C;
import org.h2.mvstore.DataUtils;

/** A checksum of each chunk, kept as one more field of its footer. H2 alone checks only a chunk's two ends. */
final class Seals {

    static final int FOOTER = 128;

    private static final String CRC = "crc";
    private static final int PIECE = 1 << 18;

    private final FileChannel file;
    private final long published;
    private long wholeFrom;
    private long wholeTo;

    Seals(FileChannel file, long published) {
        this.published = published;
        this.file = file;
    }

    /** Seals a chunk that is about to be written, and returns its footer. */
    static ChunkFields seal(ByteBuffer chunk) {
        int body = chunk.limit() - FOOTER;
        var crc = new CRC32C();
        crc.update(chunk.slice(0, body));
        var footer = ChunkFields.parse(chunk.slice(body, FOOTER)).orElseThrow().with(CRC, crc.getValue());
        chunk.put(body, footer.toBytes(FOOTER), 0, FOOTER);
        return footer;
    }

    /** Whether a footer that ends at this position is the end of a whole, published chunk. */
    boolean vouchFor(ChunkFields footer, long end) {
        if (wholeFrom < end && end < wholeTo) {
            // H2 searches backwards, and would be taken in by a player's text that imitates a footer.
            return false;
        }
        if (!footer.has(CRC)) {
            // Written by one of H2's own tools.
            return true;
        }
        if (!isWhole(footer, end)) {
            return false;
        }
        wholeFrom = start(footer, end);
        wholeTo = end;
        return footer.get("version") <= published;
    }

    /** Wipes the footer of every whole chunk that is newer than this version. */
    void breakAfter(long version) throws IOException {
        var bytes = ByteBuffer.allocate(FOOTER);
        long size = file.size();
        for (long end = Headers.SIZE + Headers.BLOCK; end <= size; end += Headers.BLOCK) {
            DataUtils.readFully(file, end - FOOTER, bytes.clear());
            var footer = ChunkFields.parse(bytes).orElse(null);
            if (footer != null && footer.get("version") > version && isWhole(footer, end)) {
                DataUtils.writeFully(file, end - FOOTER, ByteBuffer.allocate(FOOTER));
            }
        }
    }

    private boolean isWhole(ChunkFields footer, long end) {
        long start = start(footer, end);
        return start >= Headers.SIZE && start < end && checksum(start, end - FOOTER) == footer.get(CRC);
    }

    private static long start(ChunkFields footer, long end) {
        return end - footer.get("len") * Headers.BLOCK;
    }

    private long checksum(long from, long to) {
        var crc = new CRC32C();
        for (long position = from; position < to; position += PIECE) {
            var piece = ByteBuffer.allocate((int) Math.min(PIECE, to - position));
            DataUtils.readFully(file, position, piece);
            crc.update(piece);
        }
        return crc.getValue();
    }
}
