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
public class Entry extends Row {
    private static final int MANY_MARKS = 2000;

    @Embeddable
    public record Key(UUID challengeId, long playerId) {}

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

    /** The row stays, so that the player cannot come back. */
    private boolean removed;

    protected Entry() {}

    public Entry(Key key, Challenge challenge) {
        this.key = key;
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

    public int started() {
        return started;
    }

    public int unfinished() {
        return started - totals.finished();
    }

    public boolean isInRace() {
        return race;
    }

    public boolean isRemoved() {
        return removed;
    }

    public void startRound(UUID game, Challenge challenge) {
        started++;
        marks += Mark.PLAYING.letter();
        gameId = game;
        allBegun = started == challenge.rounds();
    }

    public void finishRound(GameFinished game) {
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

    public void remove() {
        removed = true;
        marks = "";
    }
}
