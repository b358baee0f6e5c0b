package parlour.challenge;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

@Entity
@Immutable
class Challenge {

    @Id
    private UUID id;

    private String kind;
    private String title;

    /** Null for a daily puzzle. */
    private @Nullable Long creatorId;

    private int rounds;
    private boolean chosenByService;

    protected Challenge() {}

    Challenge(UUID id, String kind, String title, @Nullable Long creatorId, Deck deck) {
        this.id = id;
        this.kind = kind;
        this.title = title;
        this.creatorId = creatorId;
        this.rounds = deck.puzzles().size();
        this.chosenByService = deck.chosenByService();
    }

    UUID id() {
        return id;
    }

    String title() {
        return title;
    }

    int rounds() {
        return rounds;
    }

    boolean chosenByService() {
        return chosenByService;
    }

    boolean isPlayersChallengeAt(String game) {
        return creatorId != null && kind.equals(game);
    }

    boolean isCreatedBy(long playerId) {
        return creatorId != null && creatorId == playerId;
    }
}
