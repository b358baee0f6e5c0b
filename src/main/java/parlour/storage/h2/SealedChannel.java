package parlour.storage.h2;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import org.h2.mvstore.DataUtils;
import org.h2.store.fs.FileBaseDefault;
import org.jspecify.annotations.Nullable;

/**
 * Stands between H2 and its file, so that after a crash H2 finds the data as of the last {@link #publish()}, and trusts
 * nothing damaged. H2 writes each new version as one chunk, in one call. The file stays one that H2's tools can open.
 */
final class SealedChannel extends FileBaseDefault {

    private final FileChannel file;
    private final Seals seals;

    /** Null until the first chunk is written, by which time H2 has finished its recovery. */
    private volatile @Nullable Headers headers;

    private @Nullable ChunkFields newestFooter;
    private long newestPosition;
    private int unpublished;

    SealedChannel(FileChannel file) throws IOException {
        this.file = file;
        seals = new Seals(file, file.size() == 0 ? 0 : Headers.versions(file).getMax());
    }

    /** Blanks the footer of a broken or unpublished chunk, which H2 then treats as never written. */
    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // Queries must not wait for a sync.
    public int read(ByteBuffer target, long position) throws IOException {
        int start = target.position();
        int length = readFile(target, position);
        long end = position + length;
        if (headers == null && length == Seals.FOOTER && end % Headers.BLOCK == 0) {
            var footer = ChunkFields.parse(target.slice(start, length));
            if (footer.isPresent() && !seals.vouchFor(footer.get(), end)) {
                target.put(start, new byte[length]);
            }
        }
        return length;
    }

    private int readFile(ByteBuffer target, long position) throws IOException {
        try {
            return file.read(target, position);
        } catch (ClosedChannelException e) {
            // Java closes a file under a reader that is interrupted. Closed too, this gets the database reopened.
            close();
            throw e;
        }
    }

    @Override
    public synchronized int write(ByteBuffer source, long position) throws IOException {
        var bytes = source.slice();
        source.position(source.limit());
        if (position >= Headers.SIZE) {
            writeChunk(bytes, position);
        } else if (file.size() == 0) {
            DataUtils.writeFully(file, position, bytes);
        }
        // Any later header of H2's is dropped: it names an earlier chunk, and only guesses where the newest is.
        return bytes.limit();
    }

    private void writeChunk(ByteBuffer chunk, long position) throws IOException {
        var footer = Seals.seal(chunk);
        if (headers == null) {
            // A killed process leaves its last writes in the system's cache, and this one builds on them.
            file.force(false);
            headers = new Headers(file, footer.get("version") - 1);
        }
        DataUtils.writeFully(file, position, chunk);
        newestFooter = footer;
        newestPosition = position;
        unpublished++;
    }

    /** Makes the newest chunk durable, and the one that the next start opens. */
    synchronized void publish() throws IOException {
        if (unpublished == 0 || headers == null || newestFooter == null) {
            return;
        }
        if (unpublished > 1) {
            // Were the named chunk torn, H2 would take the one before, from the middle of a transaction.
            file.force(false);
        }
        headers.writeFirst(newestFooter, newestPosition);
        file.force(false);
        headers.writeSecond();
        unpublished = 0;
    }

    /** Their numbers are about to be given out again, and H2 could mistake the old chunk for the new. */
    void eraseChunksAfter(long version) throws IOException {
        seals.breakAfter(version);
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
