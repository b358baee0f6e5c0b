package parlour.play.game;

import org.jspecify.annotations.Nullable;
import parlour.people.account.Player;

/**
 * What one reader is told about whose game it is.
 *
 * @param ownerName as this reader may know it
 * @param isOwner the others in a shared game must not see its seed, which would give them the secret
 */
public record Sight(@Nullable String ownerName, boolean isOwner) {

    static Sight ofOwner(@Nullable Player owner) {
        return new Sight(owner == null ? null : owner.name(), true);
    }
}
