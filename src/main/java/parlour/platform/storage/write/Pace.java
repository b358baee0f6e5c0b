package parlour.platform.storage.write;

/**
 * When the next batch of small writes may begin. Most of a batch's cost is the same however few writes it has, so under
 * load it pays to let some gather. A lone caller never waits: their last batch has taken longer than the gap.
 */
final class Pace {
    private static final long NANOS_PER_WRITE = 150_000;
    private static final long MAX_NANOS_FOR_WRITES = 1_250_000;

    /** On a distant database, so many batches are under way at once. More would be smaller, and no sooner done. */
    private static final int OVERLAPPING = 4;

    private static final long MIN_RISE = 10_000;

    private long began = System.nanoTime();
    private int writes;
    private long took;

    void began(long now, int writes) {
        this.began = now;
        this.writes = writes;
    }

    /** The quickest batches tell the distance; others have had more to ask, or a lock to wait for. So it rises slowly. */
    void ended(long nanos) {
        took = Math.min(nanos, took + took / 16 + MIN_RISE);
    }

    /** Zero or less once it is time. */
    long nanosLeft(long now) {
        return began + Math.max(Math.min(writes * NANOS_PER_WRITE, MAX_NANOS_FOR_WRITES), took / OVERLAPPING) - now;
    }
}
