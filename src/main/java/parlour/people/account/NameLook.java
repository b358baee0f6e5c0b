package parlour.people.account;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import java.util.UUID;

/** One of the {@link parlour.people.names.NameSkeletons} of a player's name. Its key lets only one of two look-alikes that race each other in. */
@Entity
@SuppressWarnings("UnusedVariable") // Queries read the fields.
class NameLook {
    /** @param twin tells apart those who have the same look: a count from 0 downwards, or the id of a member whom their host named */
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
