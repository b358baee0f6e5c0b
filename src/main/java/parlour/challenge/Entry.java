package parlour.challenge;

import jakarta.persistence.Embeddable;
import jakarta.persistence.Embedded;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.UUID;
import parlour.play.GameFinished;
import parlour.storage.Row;

/** How far one player has come in one challenge. Whoever changes one of their attempts locks this first. */
@Entity
@Table(name = "challenge_entry")
class Entry extends Row {
    @Embeddable
    record Key(UUID challengeId, long playerId) {}

    @EmbeddedId
    private Key key;

    private int started;

    @Embedded
    private Totals totals = Totals.ZERO;

    protected Entry() {}

    Entry(Key key) {
        this.key = key;
    }

    @Override
    protected Key id() {
        return key;
    }

    @Override
    protected boolean isWorthRemembering() {
        return true;
    }

    int started() {
        return started;
    }

    /** The number of the round that begins. */
    int startRound() {
        return ++started;
    }

    void finishRound(GameFinished game) {
        totals = totals.plus(game.facts().status(), game.score());
    }

    int unfinished() {
        return started - totals.finished();
    }

    Totals totals() {
        return totals;
    }
}
