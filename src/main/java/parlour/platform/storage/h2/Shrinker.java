package parlour.platform.storage.h2;

import static java.util.Comparator.comparingLong;

import java.util.Set;
import org.h2.mvstore.Chunk;
import org.h2.mvstore.MVStore;

/**
 * Gives unused space back to the disk, in steps short enough to go between the writer's batches.
 *
 * <p>H2 cuts free space off the end of its file, but one chunk in use there keeps all before it. So a step has H2 write
 * the pages of the last chunks again, which puts them into the first gap that fits, and does the same for chunks that
 * are mostly unused, which makes such gaps. That is an ordinary commit, and as safe. H2's own way, moving whole chunks,
 * overwrites space that the last commit on disk still needs.
 */
final class Shrinker {

    private static final int ALLOWED_SLACK = 2 << 20;

    /** Space is free only a few commits after its pages have moved, and not while a long query reads them. */
    private static final int MAX_STEPS_WITHOUT_GAIN = 10;

    private final MVStore store;
    private final Chunks chunks;
    private long leastSpace;
    private int stepsLeft;
    private long maxSize = Long.MAX_VALUE;
    private long versionAfterLastStep = -1;

    Shrinker(MVStore store) {
        this.store = store;
        chunks = new Chunks(store);
    }

    /** Allows less slack than usual, if that is what it takes to be no larger than this. */
    synchronized void aimFor(long bytes) {
        maxSize = bytes;
    }

    /** Begins a round of steps, if the file is much larger than its data and has changed since the last round. */
    synchronized void beginIfWorthwhile() {
        if (store.getCurrentVersion() > versionAfterLastStep && isTooLarge()) {
            leastSpace = Long.MAX_VALUE;
            stepsLeft = MAX_STEPS_WITHOUT_GAIN;
        }
    }

    synchronized boolean hasStepsLeft() {
        return stepsLeft > 0;
    }

    /** Only between transactions. The next commit stores what was moved. */
    synchronized void step() {
        chunks.empty(() -> {
            Set<Chunk<?>> chosen = Chunks.firstFew(chunks.movable().sorted(comparingLong(chunk -> -chunk.block)));
            chosen.addAll(Chunks.firstFew(chunks.movable()
                    .filter(chunk -> 2 * chunk.maxLenLive < chunk.maxLen)
                    .sorted(comparingLong(chunk -> chunk.block))));
            return chosen;
        });
        versionAfterLastStep = store.getCurrentVersion() + 1;
        countStep();
    }

    /** A step gains if the file gets shorter or more of it gets free. */
    private void countStep() {
        long space = store.getFileStore().size()
                + chunks.all().stream().mapToLong(chunk -> chunk.len).sum() * FileHeaders.BLOCK;
        stepsLeft = !isTooLarge() ? 0 : space < leastSpace ? MAX_STEPS_WITHOUT_GAIN : stepsLeft - 1;
        leastSpace = Math.min(leastSpace, space);
    }

    private boolean isTooLarge() {
        long data = chunks.all().stream().mapToLong(chunk -> chunk.maxLenLive).sum();
        return store.getFileStore().size() > Math.min(maxSize, 2 * data + ALLOWED_SLACK);
    }
}
