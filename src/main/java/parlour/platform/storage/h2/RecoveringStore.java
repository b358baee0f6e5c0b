package parlour.platform.storage.h2;

import java.util.HashMap;
import org.h2.mvstore.SingleFileStore;

/** H2's file store, for the check before a start, which has to know where its chunks are. */
final class RecoveringStore extends SingleFileStore {

    RecoveringStore() {
        super(new HashMap<>());
    }

    /** The positions at which the chunks in use end. */
    long[] chunkEnds() {
        return getChunks().values().stream()
                .filter(chunk -> chunk.maxLenLive > 0)
                .mapToLong(chunk -> (chunk.block + chunk.len) * FileHeaders.BLOCK)
                .toArray();
    }
}
