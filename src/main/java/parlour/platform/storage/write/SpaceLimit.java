package parlour.platform.storage.write;

/** A bound on what commands may add to the disk. The writer asks every bean of this type. */
public interface SpaceLimit {
    /** Refuses a command for which there is no space. Moves are refused last, so that games in play can finish. */
    void require(Payer payer, Scope scope);

    default void charge(Payer payer, long bytes) {}
}
