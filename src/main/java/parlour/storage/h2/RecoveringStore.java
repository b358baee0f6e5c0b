package parlour.storage.h2;

import java.util.HashMap;
import org.h2.mvstore.SingleFileStore;

/**
 * Forgets the dead chunks that an unfinished commit overwrote. H2 leaves them at the head of its queue of space to
 * reuse, where they block the rest, so that the file would grow with every commit from then on.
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
}
