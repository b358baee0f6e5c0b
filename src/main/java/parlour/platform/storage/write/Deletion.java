package parlour.platform.storage.write;

import java.util.List;

/** How {@link Deletions} clears away one kind of thing that is too large for one command, such as a player or a group. */
public interface Deletion<K> {
    /** Those that are out of reach, but not yet cleared away. */
    List<K> unfinished();

    /** Deletes it a little at a time, its own row last. It may be called again after a failure, or twice at once. */
    void clearAway(K id);
}
