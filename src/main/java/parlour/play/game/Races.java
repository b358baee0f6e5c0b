package parlour.play.game;

import java.util.UUID;

/** Tells a round that it has ended too late to count. */
public interface Races {

    /** Whether this challenge is a race that has closed. It may have been deleted. */
    boolean hasClosed(UUID challenge);
}
