package parlour.contest.challenge.playing;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Embeddable;
import jakarta.persistence.Embedded;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.contest.challenge.Challenge;
import parlour.platform.storage.write.Row;
import parlour.play.game.GameFinished;

/** How far one player has come in one challenge. Whoever changes one of their attempts locks this first. */
@Entity
@Table(name = "challenge_entry")
class Entry extends Row {
    private static final int MANY_MARKS = 2000;

    @Embeddable
    record Key(UUID challengeId, long playerId) {}

    @EmbeddedId
    private Key key;

    private int started;

    @Embedded
    private Totals totals = Totals.ZERO;

    /** A {@link Mark} for each round begun, so that a view of every round reads one row for each player. */
    private String marks = "";

    /** The game of the round that was begun last. */
    @SuppressWarnings("UnusedVariable") // Queries read it.
    private @Nullable UUID gameId;

    /** Null until every round is finished. */
    @SuppressWarnings("UnusedVariable") // Queries read it.
    private @Nullable Instant lastFinish;

    /** Set once the last round has begun, so that finishing it need not look the challenge up. */
    private boolean allBegun;

    /** Copied from the challenge, so that only the end of a race's round has to look it up. */
    private boolean race;

    /** The row and its attempts stay, so that the player cannot come back and the removal can be undone. */
    private boolean removed;

    /** Null if it was stored before this was kept. */
    @SuppressWarnings("UnusedVariable") // Queries read it.
    private @Nullable Instant joinedAt;

    /** The finished rounds that the coach has yet to review. */
    @SuppressWarnings("UnusedVariable") // Queries read it.
    private int unreviewed;

    protected Entry() {}

    Entry(Challenge challenge, long playerId, Instant now) {
        key = new Key(challenge.id(), playerId);
        joinedAt = now;
        race = challenge.isRace();
    }

    @Override
    protected Key id() {
        return key;
    }

    @Override
    protected boolean isWorthRemembering() {
        return started < MANY_MARKS;
    }

    int started() {
        return started;
    }

    int unfinished() {
        return started - totals.finished();
    }

    boolean isInRace() {
        return race;
    }

    boolean isRemoved() {
        return removed;
    }

    void startRound(UUID game, Challenge challenge) {
        started++;
        marks += Mark.PLAYING.letter();
        gameId = game;
        allBegun = started == challenge.rounds();
    }

    boolean isPlaying(int round) {
        return round <= marks.length() && marks.charAt(round - 1) == Mark.PLAYING.letter();
    }

    void finishRound(GameFinished game) {
        unreviewed++;
        totals = totals.plus(game.facts().status(), game.score());
        Mark mark = game.won() ? Mark.WON : game.gaveUp() ? Mark.GAVE_UP : Mark.LOST;
        int round = requireNonNull(game.facts().round());
        marks = new StringBuilder(marks)
                .replace(round - 1, round, String.valueOf(mark.letter()))
                .toString();
        if (allBegun && unfinished() == 0) {
            lastFinish = game.at();
        }
    }

    void setRemoved(boolean isOut) {
        removed = isOut;
    }

    void noteReview() {
        unreviewed--;
    }
}
