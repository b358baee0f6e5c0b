package parlour.platform.storage.h2;

import java.util.HashMap;
import org.h2.mvstore.SingleFileStore;

/**
 * H2's file store, for the check before a start. It forgets unused chunks whose space an unfinished commit has
 * overwritten. H2 would keep them first in its queue of space to reuse, never get past them, and so make the file grow
 * with every commit.
 */
final class RecoveringStore extends SingleFileStore {

    RecoveringStore() {
        super(new HashMap<>());
    }

    @Override
    protected void readStoreHeader(boolean recoveryMode) {
        super.readStoreHeader(recoveryMode);
        getChunks().values().stream().filter(chunk -> chunk.block == 0).toList().forEach(this::dropOrphanedChunk);
    }

    /** The positions at which the chunks in use end. */
    long[] chunkEnds() {
        return getChunks().values().stream()
                .filter(chunk -> chunk.maxLenLive > 0)
                .mapToLong(chunk -> (chunk.block + chunk.len) * FileHeaders.BLOCK)
                .toArray();
    }
}
