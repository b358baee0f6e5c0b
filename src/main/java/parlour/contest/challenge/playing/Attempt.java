package parlour.contest.challenge.playing;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Player;
import parlour.platform.storage.Ids;
import parlour.platform.storage.write.Row;
import parlour.play.game.GameFinished;
import parlour.rules.Status;
import parlour.rules.kind.GameFacts;
import parlour.rules.kind.Snapshot;

/** One player's go at one round: a row of the results, kept so that listing them needs no replay. */
@Entity
@Table(name = "challenge_attempt")
public class Attempt extends Row {
    @Embeddable
    public record Key(UUID challengeId, long playerId, int round) {}

    @EmbeddedId
    private Key key;

    private UUID gameId;
    private String secret;

    @Enumerated(EnumType.STRING)
    @JdbcTypeCode(SqlTypes.VARCHAR)
    private Status status;

    private @Nullable Integer guesses;
    private @Nullable Integer incorrect;
    private @Nullable Integer hints;
    private boolean gaveUp;
    private @Nullable Instant finishedAt;

    /** Whether the coach has looked at it. Not every game that it looks at gets a skill. */
    private boolean reviewed;

    private @Nullable Integer skill;

    protected Attempt() {}

    Attempt(Snapshot<?> round, Player player) {
        GameFacts facts = round.facts();
        key = new Key(requireNonNull(facts.challenge()), player.id(), requireNonNull(facts.round()));
        gameId = facts.id();
        secret = round.puzzle().secret();
        status = facts.status();
    }

    static Attempt finished(GameFinished game) {
        var attempt = new Attempt(game.game(), game.player());
        attempt.guesses = game.score().guesses();
        attempt.incorrect = game.score().incorrect();
        attempt.hints = game.score().hints();
        attempt.gaveUp = game.gaveUp();
        attempt.finishedAt = game.at();
        return attempt;
    }

    @Override
    public Key id() {
        return key;
    }

    public boolean awaitsReview() {
        return finishedAt != null && !reviewed;
    }

    UUID gameId() {
        return gameId;
    }

    void review(@Nullable Integer meanSkill) {
        reviewed = true;
        skill = meanSkill;
    }

    public Result result(String name) {
        Double seconds = finishedAt == null
                ? null
                : Math.max(0, Duration.between(Ids.timeOf(gameId), finishedAt).toMillis()) / 1000.0;
        return new Result(
                name,
                key.round(),
                secret,
                status,
                guesses,
                incorrect,
                finishedAt,
                gameId,
                hints,
                gaveUp,
                skill,
                seconds);
    }
}
