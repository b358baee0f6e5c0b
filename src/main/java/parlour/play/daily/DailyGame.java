package parlour.play.daily;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import java.util.UUID;
import parlour.platform.storage.write.Row;

/** The one game that a player has of a daily puzzle. */
@Entity
class DailyGame extends Row {
    @Embeddable
    record Key(long playerId, UUID puzzleId) {}

    @EmbeddedId
    private Key key;

    private UUID gameId;

    protected DailyGame() {}

    DailyGame(Key key, UUID gameId) {
        this.key = key;
        this.gameId = gameId;
    }

    @Override
    protected Key id() {
        return key;
    }

    UUID gameId() {
        return gameId;
    }
}
