package parlour.contest.challenge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Ids;
import parlour.platform.storage.StoredJson;
import parlour.platform.text.Sentence;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameOptions;

/** One list of secrets that many play. Its puzzles and its players have rows of their own. */
@Entity
@DynamicUpdate
public class Challenge {
    /**
     * What its creator chose, checked.
     *
     * @param title empty for none
     * @param options those of each round's game, as JSON
     */
    public record Setup(
            String title,
            @Nullable UUID group,
            @Nullable Instant closesAt,
            boolean race,
            boolean open,
            @Nullable Integer timeLimit,
            @Nullable String seed,
            String options) {}

    @Id
    private UUID id;

    private String kind;
    /** Empty unless its creator gave one. */
    private String title;

    private long creatorId;
    private int rounds;
    private boolean chosenByService;
    private @Nullable UUID groupId;

    /** Whether it is work that its group's host has set, which earns points on the group's board. */
    private boolean setByHost;

    private boolean open;
    private @Nullable Integer timeLimit;
    private @Nullable String seed;

    /** Null if it was stored before options were kept. */
    private @Nullable String options;

    private @Nullable Instant closesAt;
    private boolean race;

    /** Null until a race is started. */
    private @Nullable Instant startsAt;

    private @Nullable String joinCode;

    /** The hidden group whose members are its guests. Null until the first asks to come in. */
    private @Nullable UUID guestGroupId;

    /** The race that its players have gone on to. */
    private @Nullable UUID nextId;

    /** When it was set or last changed. */
    private Instant activeAt;

    /** Set before its rows are deleted, which takes many writes. */
    private boolean deleted;

    protected Challenge() {}

    public Challenge(String kind, Player creator, Deck deck, Setup setup, @Nullable String joinCode, Instant now) {
        this(kind, creator.id(), deck, now);
        title = setup.title();
        groupId = setup.group();
        setByHost = groupId != null && !creator.isMemberOf(groupId);
        closesAt = setup.closesAt();
        race = setup.race();
        open = setup.open();
        timeLimit = setup.timeLimit();
        seed = setup.seed();
        options = setup.options();
        this.joinCode = joinCode;
    }

    private Challenge(String kind, long creatorId, Deck deck, Instant now) {
        id = Ids.next(now);
        this.kind = kind;
        this.creatorId = creatorId;
        title = "";
        rounds = deck.rounds();
        chosenByService = deck.chosenByService();
        activeAt = now;
    }

    /** Ends this race, and makes the one that follows it. That has no seed, which would give the same secrets again. */
    public Challenge raceAgain(Deck deck, String spareJoinCode, Instant now) {
        // A race from before join codes has none.
        joinCode = requireNonNullElse(joinCode, spareJoinCode);
        var next = new Challenge(kind, creatorId, deck, now);
        next.title = title;
        next.groupId = groupId;
        next.setByHost = setByHost;
        next.race = true;
        next.open = open;
        next.timeLimit = timeLimit;
        next.options = options;
        next.joinCode = joinCode;
        next.guestGroupId = guestGroupId;
        closeAt(now, now);
        nextId = next.id;
        return next;
    }

    public UUID id() {
        return id;
    }

    public String kind() {
        return kind;
    }

    public @Nullable Integer timeLimit() {
        return timeLimit;
    }

    public @Nullable String seed() {
        return seed;
    }

    public <O extends GameOptions> Optional<O> options(GameKind<O, ?, ?> game) {
        return Optional.ofNullable(options).map(json -> StoredJson.read(json, game.optionsType()));
    }

    public @Nullable UUID nextId() {
        return nextId;
    }

    public @Nullable String joinCode() {
        return joinCode;
    }

    public @Nullable UUID guestGroupId() {
        return guestGroupId;
    }

    public void setGuestGroup(UUID group) {
        guestGroupId = group;
    }

    public long creatorId() {
        return creatorId;
    }

    public Instant activeAt() {
        return activeAt;
    }

    public int rounds() {
        return rounds;
    }

    public boolean chosenByService() {
        return chosenByService;
    }

    public @Nullable UUID groupId() {
        return groupId;
    }

    public boolean isRace() {
        return race;
    }

    public boolean isInLobby() {
        return race && startsAt == null;
    }

    public boolean isDeleted() {
        return deleted;
    }

    public void markDeleted() {
        deleted = true;
    }

    public boolean isPlayedAt(GameKind<?, ?, ?> game) {
        return !deleted && kind.equals(game.name());
    }

    public boolean isCreatedBy(@Nullable Player player) {
        return player != null && creatorId == player.id();
    }

    public boolean earnsPointsFor(Player player) {
        return setByHost && groupId != null && player.isMemberOf(groupId);
    }

    /** Refuses a player whom it is not for. */
    public void checkIsFor(Player player) {
        checkIsNotOthersGuest(player);
        if (race && isCreatedBy(player)) {
            if (!chosenByService) {
                throw Problem.FORBIDDEN.because("race.own-secrets");
            }
        } else if (groupId != null && !player.isMemberOf(groupId)) {
            throw Problem.FORBIDDEN.because("challenge.members-only");
        }
    }

    /** A guest has nothing to do with any challenge but their own. */
    void checkIsNotOthersGuest(@Nullable Player player) {
        if (player != null && player.isGuest() && !Objects.equals(guestGroupId, player.groupId())) {
            throw Caller.notForGuests();
        }
    }

    /** Its creator can let someone in at any time, except to a race that is final. */
    public boolean takesNewPlayers(boolean letInByCreator, Instant now) {
        return letInByCreator ? !isFinal(now) : open && !isClosed(now);
    }

    /** Why someone cannot come in or go on. */
    public Refusal closed(Instant now) {
        return isClosed(now)
                ? Problem.CHALLENGE_CLOSED
                        .because("challenge.closed")
                        .with("closesAt", requireNonNull(closesAt).toString())
                : Problem.CHALLENGE_CLOSED.because("challenge.locked");
    }

    public void checkIsRace() {
        if (!race) {
            throw Problem.INVALID_REQUEST.because("race.not-a-race");
        }
    }

    public void checkStarted(Instant now) {
        if (isInLobby()) {
            throw Problem.NOT_STARTED.because("race.in-lobby");
        }
        if (startsAt != null && now.isBefore(startsAt)) {
            throw Problem.NOT_STARTED.because("race.counting-down").with("startsAt", startsAt.toString());
        }
    }

    public void noteActivity(Instant now) {
        activeAt = now;
    }

    public void setOpen(boolean takesNewPlayers) {
        open = takesNewPlayers;
    }

    public void rename(String newTitle) {
        title = newTitle;
    }

    /** Null opens it for good. A race closes only once, and never before rounds that have already counted. */
    public void closeAt(@Nullable Instant time, Instant now) {
        boolean atOnce = time != null && !time.isAfter(now);
        if (!isFinal(now)) {
            closesAt = race && atOnce ? now.truncatedTo(ChronoUnit.MILLIS) : time;
        } else if (!atOnce) {
            throw Problem.CHALLENGE_CLOSED.because("race.final").field("closesAt");
        }
    }

    /** A race starts once, so asking again changes nothing. */
    public void start(Instant now, int countdownSeconds) {
        checkIsRace();
        if (startsAt != null) {
            return;
        }
        if (isFinal(now)) {
            throw Problem.CHALLENGE_CLOSED.because("race.final");
        }
        startsAt = now.plusSeconds(countdownSeconds).truncatedTo(ChronoUnit.MILLIS);
    }

    /** Whether it is a race that has closed, in which nothing that is played counts any more. */
    public boolean isFinal(Instant now) {
        return race && isClosed(now);
    }

    /** Whether its standings follow each move. */
    public boolean showsProgress(Instant now) {
        return race && !isClosed(now);
    }

    /** All that can change in what {@link #facts} shows. */
    public String state(Instant now) {
        return Arrays.asList(title, closesAt, isClosed(now), startsAt, open, nextId, creatorId)
                .toString();
    }

    /** How long a race took someone who finished then. */
    public @Nullable Double secondsUntil(@Nullable Instant finish) {
        return startsAt == null || finish == null
                ? null
                : Math.max(0, Duration.between(startsAt, finish).toMillis()) / 1000.0;
    }

    public ChallengeFacts facts(boolean yours, Instant now) {
        return new ChallengeFacts(
                id,
                title(),
                rounds,
                yours,
                Ids.timeOf(id),
                groupId,
                closesAt,
                isClosed(now),
                race,
                startsAt,
                open,
                timeLimit,
                chosenByService,
                joinCode,
                nextId);
    }

    public Sentence title() {
        return title.isEmpty()
                ? Sentence.of(race ? "race.untitled" : "challenge.untitled").with("game", Sentence.of("title." + kind))
                : Sentence.of("challenge.title").with("title", title);
    }

    public boolean isClosed(Instant now) {
        return closesAt != null && !now.isBefore(closesAt);
    }
}
