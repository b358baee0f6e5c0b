package parlour.play.game;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;
import parlour.platform.storage.write.Row;

/** When to look at a game that has a time limit. It has a table of its own, so that other games pay for no index. */
@Entity
class Deadline extends Row {
    @Id
    private UUID gameId;

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private Instant expiresAt;

    protected Deadline() {}

    Deadline(UUID gameId, Instant expiresAt) {
        this.gameId = gameId;
        this.expiresAt = expiresAt;
    }

    @Override
    protected UUID id() {
        return gameId;
    }
}
