package parlour.challenge;

import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import jakarta.persistence.Embedded;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.UUID;
import parlour.game.GameFinished;
import parlour.player.Caller;

/** How far one player has come in one challenge. It finds the next round without counting the earlier ones. */
@Entity
@Table(name = "challenge_entry")
class Entry {

    @Embeddable
    record Key(UUID challengeId, long playerId) {}

    @EmbeddedId
    @SuppressWarnings("UnusedVariable") // Hibernate reads it.
    private Key key;

    @Column(updatable = false)
    private String name;

    private int started;
    private UUID lastGameId;

    @Embedded
    private Totals totals = Totals.ZERO;

    protected Entry() {}

    Entry(UUID challengeId, Caller player, UUID firstGameId) {
        this.key = new Key(challengeId, player.id());
        this.name = player.name();
        this.started = 1;
        this.lastGameId = firstGameId;
    }

    void start(UUID gameId) {
        started++;
        lastGameId = gameId;
    }

    void finish(GameFinished game) {
        totals = totals.plus(game.status(), game.score());
    }

    boolean isPlaying() {
        return started > totals.finished();
    }

    UUID lastGameId() {
        return lastGameId;
    }

    String name() {
        return name;
    }

    Totals totals() {
        return totals;
    }
}
