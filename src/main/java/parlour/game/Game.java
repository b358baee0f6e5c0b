package parlour.game;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Transient;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import parlour.player.Caller;
import parlour.rules.Difficulty;
import parlour.rules.Move;
import parlour.rules.Puzzle;
import parlour.rules.Score;
import parlour.rules.Status;

/** A game of any kind as one row: its puzzle and its moves in order. The board follows by replaying them. */
@Entity
class Game {

    @Id
    private UUID id;

    @Column(updatable = false)
    private String kind;

    @Column(updatable = false)
    private @Nullable Long playerId;

    @Column(updatable = false)
    private String puzzle;

    @Column(updatable = false)
    private @Nullable String seed;

    @Column(updatable = false)
    private @Nullable UUID challengeId;

    @Column(updatable = false)
    private @Nullable Integer round;

    @Column(updatable = false)
    private @Nullable LocalDate daily;

    @Column(updatable = false)
    private boolean beganRanked;

    @Column(updatable = false)
    private Instant createdAt;

    private String moves = "";

    @Enumerated(EnumType.STRING)
    @JdbcTypeCode(SqlTypes.VARCHAR)
    private Status status = Status.PLAYING;

    private int points;

    /** How many moves had been made when advice was first asked for. */
    private @Nullable Integer advisedAfter;

    private Instant movedAt;

    /** Read from their columns once, for a game that the writer remembers between moves. */
    @Transient
    private @Nullable Puzzle parsedPuzzle;

    @Transient
    private @Nullable MoveLog parsedLog;

    protected Game() {}

    Game(String kind, Puzzle puzzle, Origin origin, @Nullable Caller owner, Instant now) {
        this.id = Ids.next(now);
        this.kind = kind;
        this.playerId = owner == null ? null : owner.id();
        this.puzzle = StoredJson.write(puzzle);
        this.parsedPuzzle = puzzle;
        this.seed = origin.seed();
        this.challengeId = origin.challengeId();
        this.round = origin.round();
        this.daily = origin.daily();
        this.beganRanked = owner != null && origin.fresh() && puzzle.difficulty() != null;
        this.createdAt = now.truncatedTo(ChronoUnit.MILLIS);
        this.movedAt = createdAt;
    }

    UUID id() {
        return id;
    }

    boolean isKind(String other) {
        return kind.equals(other);
    }

    @Nullable Long playerId() {
        return playerId;
    }

    Status status() {
        return status;
    }

    boolean isLarge() {
        return moves.length() > 2000;
    }

    <P extends Puzzle> P puzzle(Class<P> type) {
        if (parsedPuzzle == null) {
            parsedPuzzle = StoredJson.read(puzzle, type);
        }
        return type.cast(parsedPuzzle);
    }

    MoveLog log() {
        if (parsedLog == null) {
            parsedLog = MoveLog.parse(moves);
        }
        return parsedLog;
    }

    boolean isRanked() {
        return beganRanked && advisedAfter == null;
    }

    void record(Move move, @Nullable String key, Status newStatus, int newPoints, Instant now) {
        parsedLog = log().plus(move, key);
        moves += MoveLog.line(move, key);
        status = newStatus;
        points = newPoints;
        movedAt = now.truncatedTo(ChronoUnit.MILLIS);
    }

    void advised() {
        if (advisedAfter == null) {
            advisedAfter = log().moves().size();
        }
    }

    GameFacts facts(@Nullable Difficulty difficulty, @Nullable Caller caller) {
        return facts(difficulty, caller, status, isRanked());
    }

    /** The facts as they stood just after an earlier move, which cannot have ended the game unless it was the last. */
    GameFacts factsAfter(int moveCount, @Nullable Difficulty difficulty, @Nullable Caller caller) {
        Status then = moveCount < log().moves().size() ? Status.PLAYING : status;
        return facts(difficulty, caller, then, beganRanked && (advisedAfter == null || advisedAfter >= moveCount));
    }

    /** Only its owner gets this far with an owned game, so the caller's name is the owner's. */
    private GameFacts facts(@Nullable Difficulty difficulty, @Nullable Caller caller, Status then, boolean ranked) {
        return new GameFacts(
                id,
                then,
                Level.of(difficulty),
                playerId == null || caller == null ? null : caller.name(),
                ranked,
                then.isOver() ? points : 0,
                seed,
                daily,
                daily == null ? challengeId : null,
                daily == null ? round : null,
                createdAt,
                then.isOver() ? movedAt : null);
    }

    GameFinished finished(Caller owner, Score score) {
        return new GameFinished(
                kind,
                owner,
                new Origin(beganRanked, seed, challengeId, round, daily),
                status,
                score,
                isRanked(),
                points,
                movedAt);
    }
}
