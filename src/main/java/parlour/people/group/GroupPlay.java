package parlour.people.group;

import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** What groups need to know of games, which are in a higher layer. */
public interface GroupPlay {
    /** The last move in a game of one of its members, or in one that its host began for it to share. */
    Optional<Instant> lastIn(UUID group, long hostId);
}
