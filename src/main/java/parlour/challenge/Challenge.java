package parlour.challenge;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.kind.GameKind;
import parlour.player.Player;

@Entity
class Challenge {
    @Id
    private UUID id;

    private String kind;
    private String title;
    private long creatorId;
    private int rounds;
    private boolean chosenByService;

    /** Set before its rows are deleted, which takes many writes. */
    private boolean deleted;

    protected Challenge() {}

    Challenge(UUID id, String kind, String title, Player creator, Deck deck) {
        this.id = id;
        this.kind = kind;
        this.title = title;
        this.creatorId = creator.id();
        this.rounds = deck.rounds();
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

    boolean isPlayedAt(GameKind<?, ?, ?> game) {
        return !deleted && kind.equals(game.name());
    }

    boolean isCreatedBy(@Nullable Player player) {
        return player != null && creatorId == player.id();
    }
}
