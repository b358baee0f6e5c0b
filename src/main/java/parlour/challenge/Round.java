package parlour.challenge;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import parlour.game.StoredJson;

/** The puzzle that every player meets at one place in a challenge. */
@Entity
@Immutable
@Table(name = "challenge_round")
class Round {

    @Embeddable
    record Key(UUID challengeId, int round) {}

    @EmbeddedId
    @SuppressWarnings("UnusedVariable") // Hibernate reads it.
    private Key key;

    private String puzzle;

    protected Round() {}

    Round(UUID challengeId, int round, String puzzle) {
        this.key = new Key(challengeId, round);
        this.puzzle = puzzle;
    }

    <P> P puzzle(Class<P> type) {
        return StoredJson.read(puzzle, type);
    }
}
