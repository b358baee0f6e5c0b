package parlour.platform.storage.h2;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.h2.mvstore.DataUtils;

/**
 * A checksum of each chunk, kept as one more field of the footer at its end. H2 alone checks only that a chunk's header
 * and footer match, so it would not notice damage in between.
 */
final class ChunkChecksums {

    static final int FOOTER = 128;

    private static final String CRC = "crc";
    private static final int PIECE = 1 << 18;

    private final FileChannel file;
    private final long lastCommit;

    /** Where the chunk lies that was last found whole. */
    private long wholeFrom;

    private long wholeTo;

    /** @param lastCommit the newest version that the file's headers name */
    ChunkChecksums(FileChannel file, long lastCommit) {
        this.lastCommit = lastCommit;
        this.file = file;
    }

    /** Puts the checksum into a chunk that is about to be written, and returns its footer. */
    static Metadata addTo(ByteBuffer chunk) {
        int body = chunk.limit() - FOOTER;
        var crc = new CRC32C();
        crc.update(chunk.slice(0, body));
        var footer = Metadata.parse(chunk.slice(body, FOOTER)).orElseThrow().with(CRC, crc.getValue());
        chunk.put(body, footer.toBytes(FOOTER), 0, FOOTER);
        return footer;
    }

    /** Gives a checksum to the chunk that ends here, if one of H2's own tools wrote it without. Says whether it did. */
    boolean addIfMissing(long end) {
        var footer = footerAt(end).filter(found -> !found.has(CRC)).orElse(null);
        if (footer == null) {
            return false;
        }
        long crc = checksum(start(footer, end), end - FOOTER);
        // A footer lies within one sector, so a power cut leaves either the old one or the new.
        DataUtils.writeFully(file, end - FOOTER, footer.with(CRC, crc).toBytes(FOOTER));
        return true;
    }

    /** Whether a footer that ends at this position belongs to an undamaged chunk of a finished commit. */
    boolean canBeTrusted(Metadata footer, long end) {
        if (wholeFrom < end && end < wholeTo) {
            // It lies inside a chunk, so it is a player's text that imitates a footer. H2 searches from the end of the
            // file, and therefore meets the real footer first.
            return false;
        }
        if (!footer.has(CRC)) {
            // One of H2's own tools has written it since the last start.
            return true;
        }
        if (!isWhole(footer, end)) {
            return false;
        }
        wholeFrom = start(footer, end);
        wholeTo = end;
        return footer.get("version") <= lastCommit;
    }

    /** Wipes the footer of every whole chunk that is newer than this version. */
    void eraseAfter(long version) throws IOException {
        long size = file.size();
        for (long end = FileHeaders.SIZE + FileHeaders.BLOCK; end <= size; end += FileHeaders.BLOCK) {
            var footer = footerAt(end).orElse(null);
            if (footer != null && footer.get("version") > version && isWhole(footer, end)) {
                DataUtils.writeFully(file, end - FOOTER, ByteBuffer.allocate(FOOTER));
            }
        }
    }

    private Optional<Metadata> footerAt(long end) {
        var bytes = ByteBuffer.allocate(FOOTER);
        DataUtils.readFully(file, end - FOOTER, bytes);
        return Metadata.parse(bytes);
    }

    private boolean isWhole(Metadata footer, long end) {
        long start = start(footer, end);
        return start >= FileHeaders.SIZE && start < end && checksum(start, end - FOOTER) == footer.get(CRC);
    }

    private static long start(Metadata footer, long end) {
        return end - footer.get("len") * FileHeaders.BLOCK;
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
