package parlour.people.group;

import java.time.Clock;
import java.util.UUID;
import org.springframework.stereotype.Service;
import parlour.platform.storage.write.Transaction;

/** The guests of a challenge are the members of a group that is in no list, and that no route of groups finds. */
@Service
public class Guests {
    private final GroupDeletion deletion;
    private final Clock clock;

    Guests(GroupDeletion deletion, Clock clock) {
        this.deletion = deletion;
        this.clock = clock;
    }

    /** It goes with this player at the latest. */
    public UUID addGroup(Transaction tx, long creatorId) {
        var group = Group.ofGuests(creatorId, clock.instant());
        tx.insert(group);
        return group.id();
    }

    public void delete(UUID group) {
        deletion.delete(group);
    }
}
