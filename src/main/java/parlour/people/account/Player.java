package parlour.people.account;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Someone who has games and a record. A route takes one as a parameter for whoever the request plays as, nullable where
 * anyone may call.
 *
 * @param groupId null unless they are a member of a group, whose name is for that group and its host alone
 * @param isGuest whether that group is the hidden one of a challenge, which is all that they may play
 */
public record Player(long id, String name, @Nullable UUID groupId, boolean isGuest) {
    public Player(long id, String name, @Nullable UUID groupId) {
        this(id, name, groupId, false);
    }

    /** A player with a public name. */
    public Player(long id, String name) {
        this(id, name, null);
    }

    public boolean isMemberOf(UUID group) {
        return group.equals(groupId);
    }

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
