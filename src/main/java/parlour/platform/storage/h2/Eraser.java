package parlour.platform.storage.h2;

import static java.util.Comparator.comparingLong;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.h2.engine.Database;
import org.h2.mvstore.Chunk;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;

/**
 * Erases deleted data from the file, in steps short enough to go between the writer's batches.
 *
 * <p>H2 never overwrites a row. Its old versions stay in their chunks, and a chunk stays in the file after its space is
 * free. So a pass has H2 write anew all that is in use in the chunks so far, and then fills the free space with zeros.
 */
final class Eraser {
    private static final int BYTES_PER_WIPE = 4 << 20;

    private enum Stage {
        INDEXES,
        CHUNKS,
        FREE_SPACE,
        DONE
    }

    private final Database engine;
    private final MVStore store;
    private final Chunks chunks;
    private final CrashSafeChannel channel;
    private final Queue<MVMap<Object, Object>> indexes = new ArrayDeque<>();
    private Stage stage = Stage.DONE;
    private boolean anotherWanted;
    private long changesErased = -1;
    private long lastOldVersion;
    private long wipedUpTo;

    Eraser(Database engine, MVStore store, CrashSafeChannel channel) {
        this.engine = engine;
        this.store = store;
        this.channel = channel;
        chunks = new Chunks(store);
    }

    /** Asks for a pass over all that has been deleted so far, unless nothing has changed since the last. */
    synchronized void begin() {
        anotherWanted = engine.getModificationDataId() != changesErased;
    }

    synchronized boolean hasStepsLeft() {
        return anotherWanted || stage != Stage.DONE;
    }

    /** Only between transactions. The next commit stores what was moved. */
    synchronized void step() {
        stage = switch (stage) {
            case DONE -> anotherWanted ? listIndexes() : Stage.DONE;
            case INDEXES -> renewAnIndex();
            case CHUNKS -> emptyOldChunks();
            case FREE_SPACE -> wipeFreeSpace();
        };
    }

    private Stage listIndexes() {
        anotherWanted = false;
        changesErased = engine.getModificationDataId();
        indexes.addAll(BranchKeys.indexesOfText(engine));
        return Stage.INDEXES;
    }

    private Stage renewAnIndex() {
        MVMap<Object, Object> index = indexes.poll();
        if (index != null) {
            BranchKeys.replaceDeleted(index);
            return Stage.INDEXES;
        }
        lastOldVersion = store.getCurrentVersion();
        return Stage.CHUNKS;
    }

    /** A chunk goes only a few commits after its pages have moved, and not while a long query or a backup reads it. */
    private Stage emptyOldChunks() {
        if (chunks.all().stream().allMatch(chunk -> chunk.version > lastOldVersion)) {
            wipedUpTo = FileHeaders.SIZE;
            return Stage.FREE_SPACE;
        }
        chunks.empty(() -> Chunks.firstFew(chunks.movable()
                .filter(chunk -> chunk.version <= lastOldVersion)
                .sorted(comparingLong(chunk -> -chunk.block))));
        return Stage.CHUNKS;
    }

    /** As safe as a commit, since H2 may put its next chunk into any of this space. */
    private Stage wipeFreeSpace() {
        long size = store.getFileStore().size();
        long end = Math.min(size, wipedUpTo + BYTES_PER_WIPE);
        store.executeFilestoreOperation(() -> {
            List<Chunk<?>> inOrder = chunks.all().stream()
                    .sorted(comparingLong(chunk -> chunk.block))
                    .toList();
            for (Chunk<?> chunk : inOrder) {
                channel.wipe(wipedUpTo, Math.min(end, chunk.block * FileHeaders.BLOCK));
                wipedUpTo =
                        Math.clamp((chunk.block + chunk.len) * FileHeaders.BLOCK, wipedUpTo, Math.max(end, wipedUpTo));
            }
            channel.wipe(wipedUpTo, end);
        });
        wipedUpTo = end;
        return end < size ? Stage.FREE_SPACE : Stage.DONE;
    }
}
