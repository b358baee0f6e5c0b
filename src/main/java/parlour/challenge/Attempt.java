package parlour.challenge;

import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import parlour.game.GameFinished;
import parlour.player.Caller;
import parlour.rules.Status;

/** One player's go at one round: a row of the results, kept so that listing them needs no join and no replay. */
@Entity
@Table(name = "challenge_attempt")
class Attempt {

    @Embeddable
    record Key(UUID challengeId, long playerId, int round) {}

    @EmbeddedId
    private Key key;

    @Column(updatable = false)
    private String name;

    @Column(updatable = false)
    private String secret;

    @Enumerated(EnumType.STRING)
    @JdbcTypeCode(SqlTypes.VARCHAR)
    private Status status = Status.PLAYING;

    private @Nullable Integer guesses;
    private @Nullable Integer incorrect;
    private @Nullable Instant finishedAt;

    protected Attempt() {}

    Attempt(UUID challengeId, Caller player, int round, String secret) {
        this.key = new Key(challengeId, player.id(), round);
        this.name = player.name();
        this.secret = secret;
    }

    void finish(GameFinished game) {
        status = game.status();
        guesses = game.score().guesses();
        incorrect = game.score().incorrect();
        finishedAt = game.at();
    }

    String cursor() {
        return key.playerId() + "-" + key.round();
    }

    Result result() {
        return new Result(name, key.round(), secret, status, guesses, incorrect, finishedAt);
    }
}
