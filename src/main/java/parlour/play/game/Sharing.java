package parlour.play.game;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Who may play a game besides its owner. */
record Sharing(@Nullable UUID group) {

    static final Sharing WITH_ANYONE = new Sharing(null);

    private static final UUID STORED_ANYONE = new UUID(0, 0);

    static Sharing ofStored(UUID stored) {
        return stored.equals(STORED_ANYONE) ? WITH_ANYONE : new Sharing(stored);
    }

    UUID stored() {
        return group == null ? STORED_ANYONE : group;
    }
}
