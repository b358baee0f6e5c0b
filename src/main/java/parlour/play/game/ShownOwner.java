package parlour.play.game;

import org.jspecify.annotations.Nullable;
import parlour.people.account.Player;

/**
 * What one reader is told about whose game it is.
 *
 * @param name as this reader may know it
 * @param isReader the others in a shared game must not see its seed, which would give them the secret
 */
public record ShownOwner(@Nullable String name, boolean isReader) {

    static ShownOwner ofOwner(@Nullable Player owner) {
        return new ShownOwner(owner == null ? null : owner.name(), true);
    }
}
