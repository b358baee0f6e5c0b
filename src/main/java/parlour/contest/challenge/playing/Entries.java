package parlour.contest.challenge.playing;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;
import parlour.contest.challenge.Challenge;

/** A query here leaves out the players who were removed, unless it says otherwise. */
public interface Entries extends Repository<Entry, Entry.Key> {
    String WITH_REMOVED = " from Entry e where e.key.challengeId = :challengeId";
    String IN_CHALLENGE = WITH_REMOVED + " and not e.removed";
    String PLACES = "select e.key.playerId, e.totals, e.lastFinish, e.gameId" + IN_CHALLENGE;

    /** What the standings need of an entry. */
    record Place(
            long playerId,
            Totals totals,
            @Nullable Instant lastFinish,
            @Nullable UUID gameId) {
        /** Equal for players who tie. */
        public List<Object> rankedBy(Challenge challenge) {
            return List.of(totals.won(), challenge.isRace() ? Optional.ofNullable(lastFinish) : totals.cost());
        }
    }

    record Marked(long playerId, String marks) {}

    @Query(PLACES + " order by e.totals.won desc, e.totals.cost, e.key.playerId")
    List<Place> bestOf(UUID challengeId, Limit limit);

    @Query(PLACES + " order by e.totals.won desc, e.lastFinish nulls last, e.key.playerId")
    List<Place> fastestOf(UUID challengeId, Limit limit);

    @Query(PLACES + " and e.key.playerId = :playerId")
    Optional<Place> placeOf(UUID challengeId, long playerId);

    @Query("select count(*)" + IN_CHALLENGE)
    int countIn(UUID challengeId);

    @Query("select count(*) > 0" + IN_CHALLENGE
            + " and e.key.playerId = (select a.id from Account a where a.nameKey = :nameKey)")
    boolean hasPublicName(UUID challengeId, String nameKey);

    @Query("select count(*)" + IN_CHALLENGE
            + " and (e.totals.won > :won or (e.totals.won = :won and e.totals.cost < :cost))")
    int countBetter(UUID challengeId, int won, int cost);

    /** Whoever has finished is faster than someone who has not. */
    @Query("select count(*)" + IN_CHALLENGE + " and (e.totals.won > :won or (e.totals.won = :won"
            + " and e.lastFinish is not null and coalesce(e.lastFinish < :finish, true)))")
    int countFaster(UUID challengeId, int won, @Nullable Instant finish);

    @Query("select e.key.playerId, e.marks" + IN_CHALLENGE
            + " and e.key.playerId > :after order by e.key.challengeId, e.key.playerId")
    List<Marked> marksAfter(UUID challengeId, long after, Limit limit);

    /** The members of its group who have never been in it. */
    @Query("""
        select a.id, '' from Account a where a.groupId = :groupId and a.id > :after
        and not exists (select 1 from Entry e where e.key.challengeId = :challengeId and e.key.playerId = a.id)
        order by a.id""")
    List<Marked> absentAfter(UUID challengeId, UUID groupId, long after, Limit limit);

    @Query("select e.key.playerId" + WITH_REMOVED + " and e.removed = :removed order by e.key.playerId")
    List<Long> playersIn(UUID challengeId, boolean removed, Limit limit);

    @Query("select e.key.playerId" + WITH_REMOVED + " and e.removed = :removed"
            + " and lower((select a.name from Account a where a.id = e.key.playerId)) = lower(:name)")
    List<Long> called(UUID challengeId, boolean removed, String name);

    @Query("select count(*)" + IN_CHALLENGE + " and (e.joinedAt > :since"
            + " or (select g.movedAt from Game g where g.id = e.gameId) > :since)")
    int countActive(UUID challengeId, Instant since);

    @Query("select e.key.playerId" + IN_CHALLENGE + " and e.unreviewed > 0")
    List<Long> awaitingReview(UUID challengeId, Limit limit);
}
