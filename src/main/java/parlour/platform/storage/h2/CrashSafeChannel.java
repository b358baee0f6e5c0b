package parlour.platform.storage.h2;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.util.Arrays;
import org.h2.mvstore.DataUtils;
import org.h2.store.fs.FileBaseDefault;
import org.jspecify.annotations.Nullable;

/**
 * Stands between H2 and its file, so that after a crash H2 finds the data as of the last {@link #commit()}, and trusts
 * nothing damaged. H2 writes each new version of the data as one chunk, in one call. The file stays one that H2's own
 * tools can open.
 */
final class CrashSafeChannel extends FileBaseDefault {

    private final FileChannel file;
    private final ChunkChecksums checksums;

    /** Null until the first chunk is written, by which time H2 has finished its recovery. */
    private volatile @Nullable FileHeaders headers;

    private @Nullable Metadata newestFooter;
    private long newestPosition;
    private int chunksSinceCommit;

    CrashSafeChannel(FileChannel file) throws IOException {
        this.file = file;
        checksums = new ChunkChecksums(
                file, file.size() == 0 ? 0 : FileHeaders.versions(file).getMax());
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // Queries must not wait for a sync.
    public int read(ByteBuffer target, long position) throws IOException {
        int start = target.position();
        int length = readFile(target, position);
        if (headers == null && length > 0) {
            steerRecovery(target.slice(start, length), position);
        }
        return length;
    }

    /** Has H2 look at every chunk's footer, and blanks those of bad chunks, which H2 then takes as never written. */
    private void steerRecovery(ByteBuffer bytes, long position) {
        int length = bytes.limit();
        long end = position + length;
        if (position == 0 && length == FileHeaders.SIZE) {
            FileHeaders.hideCleanShutdown(bytes);
        } else if (length == ChunkChecksums.FOOTER && end % FileHeaders.BLOCK == 0) {
            var footer = Metadata.parse(bytes);
            if (footer.isPresent() && !checksums.canBeTrusted(footer.get(), end)) {
                bytes.put(0, new byte[length]);
            }
        }
    }

    private int readFile(ByteBuffer target, long position) throws IOException {
        try {
            return file.read(target, position);
        } catch (ClosedChannelException e) {
            // Java closes a file when a thread that reads it is interrupted. Closing this channel too tells
            // EmbeddedH2 to reopen the database.
            close();
            throw e;
        }
    }

    @Override
    public synchronized int write(ByteBuffer source, long position) throws IOException {
        var bytes = source.slice();
        source.position(source.limit());
        if (position >= FileHeaders.SIZE) {
            writeChunk(bytes, position);
        } else if (file.size() == 0) {
            DataUtils.writeFully(file, position, bytes);
        }
        // H2's later headers are dropped, since they may name a chunk that is not the newest. FileHeaders writes them.
        return bytes.limit();
    }

    private void writeChunk(ByteBuffer chunk, long position) throws IOException {
        var footer = ChunkChecksums.addTo(chunk);
        if (headers == null) {
            // A killed process may have left its last writes in the system's cache. New chunks refer to them, so they
            // must reach the disk first.
            file.force(false);
            headers = new FileHeaders(file, footer.get("version") - 1);
        }
        DataUtils.writeFully(file, position, chunk);
        // H2 uses the buffer again, and pads a later chunk with whatever is left in it, which may be deleted by then.
        Arrays.fill(chunk.array(), chunk.arrayOffset(), chunk.arrayOffset() + chunk.limit(), (byte) 0);
        newestFooter = footer;
        newestPosition = position;
        chunksSinceCommit++;
    }

    /** Makes the newest chunk durable, and the one that the next start opens. */
    synchronized void commit() throws IOException {
        if (chunksSinceCommit == 0 || headers == null || newestFooter == null) {
            return;
        }
        if (chunksSinceCommit > 1) {
            // The headers may name the last of these chunks only once it is on disk. If a power cut broke it, H2 would
            // fall back to the one before, which holds half a transaction.
            file.force(false);
        }
        headers.writeFirst(newestFooter, newestPosition);
        file.force(false);
        headers.writeSecond();
        chunksSinceCommit = 0;
    }

    /** Fills space that no chunk uses with zeros, if it has anything else. */
    synchronized void wipe(long from, long to) {
        if (from < to) {
            var found = ByteBuffer.allocate((int) (to - from));
            var zeros = ByteBuffer.allocate(found.capacity());
            DataUtils.readFully(file, from, found);
            if (!found.equals(zeros)) {
                DataUtils.writeFully(file, from, zeros);
            }
        }
    }

    /** An unfinished commit's chunk numbers will be given out again, and H2 could mistake the old for the new. */
    void eraseChunksAfter(long version) throws IOException {
        checksums.eraseAfter(version);
    }

    /** @param chunkEnds the positions at which the chunks in use end */
    void addMissingChecksums(long[] chunkEnds) throws IOException {
        boolean added = false;
        for (long end : chunkEnds) {
            added |= checksums.addIfMissing(end);
        }
        if (added) {
            file.force(false);
        }
    }

    @Override
    protected void implTruncate(long size) throws IOException {
        file.truncate(size);
    }

    @Override
    public long size() throws IOException {
        return file.size();
    }

    @Override
    public FileLock tryLock(long position, long size, boolean shared) throws IOException {
        return file.tryLock(position, size, shared);
    }

    @Override
    protected void implCloseChannel() throws IOException {
        file.close();
    }
}
