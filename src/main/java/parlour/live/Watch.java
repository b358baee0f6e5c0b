package parlour.live;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.UUID;

/** A second id for a game, which shows it but allows no move. */
@Entity
class Watch {

    @Id
    private UUID id;

    private UUID gameId;

    protected Watch() {}

    Watch(UUID id, UUID gameId) {
        this.id = id;
        this.gameId = gameId;
    }

    UUID id() {
        return id;
    }

    UUID gameId() {
        return gameId;
    }
}
