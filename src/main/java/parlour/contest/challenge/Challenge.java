package parlour.contest.challenge;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.storage.Ids;
import parlour.rules.kind.GameKind;

/** What can change in it is changed by a statement that names only that column, so that no change undoes another. */
@Entity
class Challenge {
    /** Who may play, and when. */
    record Admission(@Nullable UUID group, @Nullable Instant closesAt, boolean race) {}

    @Id
    private UUID id;

    private String kind;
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

    Challenge(UUID id, String kind, String title, Player creator, Deck deck, Admission admission) {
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

    UUID id() {
        return id;
    }

    int rounds() {
        return rounds;
    }

    boolean chosenByService() {
        return chosenByService;
    }

    @Nullable UUID groupId() {
        return groupId;
    }

    boolean isRace() {
        return race;
    }

    boolean isInLobby() {
        return race && startsAt == null;
    }

    boolean isDeleted() {
        return deleted;
    }

    boolean isPlayedAt(GameKind<?, ?, ?> game) {
        return !deleted && kind.equals(game.name());
    }

    boolean isCreatedBy(@Nullable Player player) {
        return player != null && creatorId == player.id();
    }

    /** Refuses a player who may not join, or begin a round, at this time. */
    void checkOpenTo(Player player, Instant now) {
        if (groupId != null && !player.isMemberOf(groupId)) {
            throw Problem.FORBIDDEN.because("Only the members of its group play this challenge.");
        }
        if (isClosed(now)) {
            throw Problem.CHALLENGE_CLOSED.because("This challenge closed at " + closesAt + ".");
        }
    }

    void checkStarted(Instant now) {
        if (race && (startsAt == null || now.isBefore(startsAt))) {
            throw Problem.NOT_STARTED.because(
                    startsAt == null
                            ? "This race has not started. Wait for its creator to start it."
                            : "This race starts at " + startsAt + ".");
        }
    }

    /** How long a race took someone who finished then. */
    @Nullable Double secondsUntil(@Nullable Instant finish) {
        return startsAt == null || finish == null
                ? null
                : Math.max(0, Duration.between(startsAt, finish).toMillis()) / 1000.0;
    }

    ChallengeFacts facts(boolean yours, Instant now) {
        return new ChallengeFacts(
                id, title, rounds, yours, Ids.timeOf(id), groupId, closesAt, isClosed(now), race, startsAt);
    }

    private boolean isClosed(Instant now) {
        return closesAt != null && !now.isBefore(closesAt);
    }
}
