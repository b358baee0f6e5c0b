package parlour.play.game;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import java.util.UUID;
import parlour.platform.storage.write.Row;

/** Lists a game under the group that it is shared with. It has a table of its own, so that other games pay for no index. */
@Entity
class GroupGame extends Row {
    @Embeddable
    record Key(UUID groupId, UUID gameId) {}

    @EmbeddedId
    private Key key;

    protected GroupGame() {}

    GroupGame(UUID groupId, UUID gameId) {
        this.key = new Key(groupId, gameId);
    }

    @Override
    protected Key id() {
        return key;
    }
}
