package parlour.player;

import org.jspecify.annotations.Nullable;

/**
 * Someone who has games and a record. A route takes one as a parameter for whoever the request plays as, nullable where
 * anyone may call.
 */
public record Player(long id, String name) {
    public static Player required(@Nullable Player player) {
        if (player == null) {
            throw Caller.tokenNeeded();
        }
        return player;
    }

    public static @Nullable Long idOf(@Nullable Player player) {
        return player == null ? null : player.id();
    }
}
