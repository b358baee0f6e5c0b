package parlour.people.account;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import java.util.UUID;

/** One of the {@link parlour.people.names.NameSkeletons} of a player's name. Its key lets only one of two look-alikes that race each other in. */
@Entity
@SuppressWarnings("UnusedVariable") // Queries read the fields.
class NameLook {
    /** @param twin 0, or the player's id for a name that may look like another */
    @Embeddable
    record Key(UUID look, long twin) {}

    @EmbeddedId
    private Key key;

    private long playerId;

    protected NameLook() {}

    NameLook(Key key, long playerId) {
        this.key = key;
        this.playerId = playerId;
    }
}
