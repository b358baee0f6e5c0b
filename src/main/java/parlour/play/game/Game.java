package parlour.play.game;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Transient;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Player;
import parlour.platform.storage.Ids;
import parlour.platform.storage.StoredJson;
import parlour.platform.storage.write.Row;
import parlour.platform.storage.write.Transaction;
import parlour.rules.Difficulty;
import parlour.rules.Move;
import parlour.rules.Puzzle;
import parlour.rules.Status;
import parlour.rules.kind.GameFacts;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.Level;
import parlour.rules.kind.Snapshot;
import parlour.words.lists.Practices;

/** A game of any kind as one row: its puzzle and its moves in order. The board follows by replaying them. */
@Entity
class Game extends Row {
    private static final int LONG_LOG = 2000;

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
    private @Nullable String label;

    @Column(updatable = false)
    private @Nullable UUID challengeId;

    @Column(updatable = false)
    private @Nullable Integer round;

    @Column(updatable = false)
    private @Nullable LocalDate daily;

    @Column(updatable = false)
    private boolean beganRanked;

    /** Whether the owner shared a secret that they chose: their own, one of a list, or that of a seed. */
    @Column(updatable = false)
    private boolean secretGiven;

    @Column(updatable = false)
    private Instant createdAt;

    @Column(updatable = false)
    private @Nullable UUID sharedWith;

    /** In seconds. */
    @Column(updatable = false)
    private @Nullable Integer timeLimit;

    private String moves = "";

    @Enumerated(EnumType.STRING)
    @JdbcTypeCode(SqlTypes.VARCHAR)
    private Status status = Status.PLAYING;

    private int points;

    /** How many moves had been made when advice was first asked for. */
    private @Nullable Integer advisedAfter;

    private Instant movedAt;

    /** A {@link Practices.Place} as JSON, for a game in which a saved list is practised. */
    private @Nullable String practice;

    /** Read from their columns once, for a game that is remembered between moves. */
    @Transient
    private @Nullable Puzzle parsedPuzzle;

    @Transient
    private @Nullable MoveLog parsedLog;

    protected Game() {}

    Game(String kind, Puzzle puzzle, Origin origin, @Nullable Player owner, Instant now) {
        this.id = Ids.next(now);
        this.kind = kind;
        this.playerId = Player.idOf(owner);
        this.puzzle = StoredJson.write(puzzle);
        this.parsedPuzzle = puzzle;
        this.seed = origin.options().seed();
        this.label = origin.options().label();
        if (origin.round() != null) {
            this.challengeId = origin.round().challenge();
            this.round = origin.round().number();
        }
        this.daily = origin.daily();
        this.sharedWith = origin.sharing() == null ? null : origin.sharing().stored();
        this.beganRanked = owner != null && origin.ranked();
        this.timeLimit = origin.options().timeLimit();
        this.secretGiven = sharedWith != null && origin.secretChosen();
        this.practice = origin.practice() == null ? null : StoredJson.write(origin.practice());
        this.createdAt = now.truncatedTo(ChronoUnit.MILLIS);
        this.movedAt = createdAt;
    }

    @Override
    protected UUID id() {
        return id;
    }

    @Override
    protected boolean isWorthRemembering() {
        return !isOver() && moves.length() < LONG_LOG;
    }

    boolean isOf(GameKind<?, ?, ?> other) {
        return kind.equals(other.name());
    }

    @Nullable Long ownerId() {
        return playerId;
    }

    String kind() {
        return kind;
    }

    boolean isOwnedBy(@Nullable Player player) {
        return playerId != null && playerId.equals(Player.idOf(player));
    }

    boolean hasSecretFrom(Player player) {
        return secretGiven && isOwnedBy(player);
    }

    @Nullable Sharing sharing() {
        return sharedWith == null ? null : Sharing.ofStored(sharedWith);
    }

    /** The group that it is shared with. */
    @Nullable UUID group() {
        return sharedWith == null ? null : Sharing.ofStored(sharedWith).group();
    }

    /** How long the log was once this key's move had been made, or zero. In a shared game, each has their own keys. */
    int sizeAfter(String key, @Nullable Player sender) {
        return log().sizeAfter(line ->
                key.equals(line.key()) && (sharedWith == null || Objects.equals(line.by(), Player.idOf(sender))));
    }

    @Nullable UUID challengeId() {
        return challengeId;
    }

    boolean isOver() {
        return status.isOver();
    }

    <P extends Puzzle> P puzzle(GameKind<?, P, ?> itsKind) {
        if (parsedPuzzle == null) {
            parsedPuzzle = StoredJson.read(puzzle, itsKind.puzzleType());
        }
        return itsKind.puzzleType().cast(parsedPuzzle);
    }

    MoveLog log() {
        if (parsedLog == null) {
            parsedLog = MoveLog.parse(moves, playerId);
        }
        return parsedLog;
    }

    @Nullable Instant timeOf(MoveLog.Line line) {
        return line.millis() == null ? null : createdAt.plusMillis(line.millis());
    }

    @Nullable Instant expiresAt() {
        return timeLimit == null ? null : createdAt.plusSeconds(timeLimit);
    }

    /** Whether its time has run out, though that is not logged yet. */
    boolean isOverdue(Instant now) {
        return timeLimit != null && !isOver() && !now.isBefore(expiresAt());
    }

    /** To the rules this is giving up. It is told from that by its time, at which no player can move any more. */
    void timeOut(GameKind<?, ?, ?> itsKind) {
        add(itsKind, Move.GIVE_UP, null, null, requireNonNull(expiresAt()));
    }

    boolean isTimeOut(MoveLog.Line line) {
        return timeLimit != null && Objects.equals(timeOf(line), expiresAt());
    }

    void add(GameKind<?, ?, ?> itsKind, Move move, @Nullable String key, @Nullable Player by, Instant now) {
        movedAt = now.truncatedTo(ChronoUnit.MILLIS);
        var line = new MoveLog.Line(move, key, Player.idOf(by), movedAt.toEpochMilli() - createdAt.toEpochMilli());
        parsedLog = log().plus(line);
        moves += line.format();

        Puzzle dealt = puzzle(itsKind);
        List<Move> all = parsedLog.moves();
        status = dealt.after(all).status();
        if (isOver() && wasRankedAfter(all.size())) {
            // Only set work is ranked without a preset.
            points = dealt.points(requireNonNullElse(dealt.difficulty(), Difficulty.MEDIUM), all);
        }
    }

    /** Null for a game that is not ranked. */
    @Nullable Integer rankedPoints() {
        return beganRanked && advisedAfter == null ? points : null;
    }

    /** Counts its word as learnt, if it is practice and has just been won. */
    void countPractice(Transaction tx, GameKind<?, ?, ?> itsKind, Practices practices) {
        if (practice != null && status == Status.WON) {
            Practices.Place dealt = StoredJson.read(practice, Practices.Place.class);
            practice = StoredJson.write(
                    practices.win(tx, dealt, playerId, puzzle(itsKind).secret()));
        }
    }

    void earnNothing() {
        points = 0;
    }

    void advised() {
        if (advisedAfter == null) {
            advisedAfter = log().size();
        }
    }

    <P extends Puzzle> Snapshot<P> snapshot(GameKind<?, P, ?> itsKind, ShownOwner shownOwner) {
        return snapshot(itsKind, shownOwner, log().moves(), beganRanked && advisedAfter == null);
    }

    /** The game as it stood when its log had this many lines. */
    <P extends Puzzle> Snapshot<P> snapshotAfter(int moveCount, GameKind<?, P, ?> itsKind, ShownOwner shownOwner) {
        return snapshot(itsKind, shownOwner, log().moves().subList(0, moveCount), wasRankedAfter(moveCount));
    }

    private boolean wasRankedAfter(int moveCount) {
        return beganRanked && (advisedAfter == null || advisedAfter >= moveCount);
    }

    private <P extends Puzzle> Snapshot<P> snapshot(
            GameKind<?, P, ?> itsKind, ShownOwner shownOwner, List<Move> shown, boolean ranked) {
        P dealt = puzzle(itsKind);
        // Only the last move can have ended the game.
        Status then = shown.size() < log().size() ? Status.PLAYING : status;
        boolean asCreated = sharedWith == null || shownOwner.isReader();
        var facts = new GameFacts(
                id,
                then,
                log().countMoves(shown.size()),
                Level.of(dealt.difficulty()),
                playerId == null ? null : shownOwner.name(),
                ranked && sharedWith == null,
                then.isOver() ? points : 0,
                asCreated ? seed : null,
                asCreated ? label : null,
                sharedWith != null,
                group(),
                daily,
                challengeId,
                round,
                practice == null
                        ? null
                        : StoredJson.read(practice, Practices.Place.class).shown(then == Status.WON),
                createdAt,
                timeLimit,
                expiresAt(),
                then.isOver() ? movedAt : null,
                false);
        return new Snapshot<>(facts, dealt, shown);
    }
}
