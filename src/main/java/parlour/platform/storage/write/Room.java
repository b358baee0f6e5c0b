package parlour.platform.storage.write;

/** The room on disk that is left for the writes of one address, or of all. */
public interface Room {
    /** Gives the room that applies to the write that this thread is about to hand in. */
    interface Source {
        Room forCaller();
    }

    /**
     * Refuses a write that has no room. Moves are refused last, so that games in play can finish.
     *
     * @param isMove whether the write only changes games in play
     */
    void require(boolean isMove);

    default void take(long bytes) {}
}
