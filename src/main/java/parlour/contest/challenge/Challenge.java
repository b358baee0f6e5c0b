package parlour.contest.challenge;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.storage.Ids;
import parlour.platform.text.Sentence;
import parlour.rules.kind.GameKind;

/** One list of secrets that many play. Its puzzles and its players have rows of their own. */
@Entity
@DynamicUpdate
public class Challenge {
    /** Who may play, and when. */
    public record Admission(@Nullable UUID group, @Nullable Instant closesAt, boolean race) {}

    @Id
    private UUID id;

    private String kind;
    /** Empty unless its creator gave one. */
    private String title;

    private long creatorId;
    private int rounds;
    private boolean chosenByService;
    private @Nullable UUID groupId;
    private @Nullable Instant closesAt;
    private boolean race;

    /** Null until a race is started. */
    private @Nullable Instant startsAt;

    /** Set before its rows are deleted, which takes many writes. */
    private boolean deleted;

    protected Challenge() {}

    public Challenge(UUID id, String kind, String title, Player creator, Deck deck, Admission admission) {
        this.id = id;
        this.kind = kind;
        this.title = title;
        this.creatorId = creator.id();
        this.rounds = deck.rounds();
        this.chosenByService = deck.chosenByService();
        this.groupId = admission.group();
        this.closesAt = admission.closesAt();
        this.race = admission.race();
    }

    public UUID id() {
        return id;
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

    /** Refuses a player who may not join, or begin a round, at this time. */
    public void checkOpenTo(Player player, Instant now) {
        if (groupId != null && !player.isMemberOf(groupId)) {
            throw Problem.FORBIDDEN.because("challenge.members-only");
        }
        if (isClosed(now)) {
            throw Problem.CHALLENGE_CLOSED
                    .because("challenge.closed")
                    .with("closesAt", requireNonNull(closesAt).toString());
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
        if (!race) {
            throw Problem.INVALID_REQUEST.because("race.not-a-race");
        }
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
        return Arrays.asList(title, closesAt, isClosed(now), startsAt).toString();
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
                title.isEmpty()
                        ? Sentence.of("challenge.untitled").with("game", Sentence.of("title." + kind))
                        : Sentence.of("challenge.title").with("title", title),
                rounds,
                yours,
                Ids.timeOf(id),
                groupId,
                closesAt,
                isClosed(now),
                race,
                startsAt);
    }

    private boolean isClosed(Instant now) {
        return closesAt != null && !now.isBefore(closesAt);
    }
}
