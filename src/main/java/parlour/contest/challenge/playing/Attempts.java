package parlour.contest.challenge.playing;

import java.util.List;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

/** Each order names every column of the key, so that both databases walk its index. */
public interface Attempts extends Repository<Attempt, Attempt.Key> {
    String OF_CHALLENGE = """
        from Attempt a where a.key.challengeId = :challengeId and not exists (
            select 1 from Entry e where e.key.challengeId = :challengeId and e.key.playerId = a.key.playerId and e.removed)
        """;
    String IN_ORDER = " order by a.key.challengeId, a.key.playerId, a.key.round";

    @Query(OF_CHALLENGE + "and a.key.playerId = :playerId and a.key.round > :round" + IN_ORDER)
    List<Attempt> laterRounds(UUID challengeId, long playerId, int round, Limit limit);

    @Query(OF_CHALLENGE + "and a.key.playerId > :playerId" + IN_ORDER)
    List<Attempt> laterPlayers(UUID challengeId, long playerId, Limit limit);

    @Query("from Attempt a where a.key.challengeId = :challengeId and a.key.playerId = :playerId"
            + " and a.finishedAt is not null and not a.reviewed" + IN_ORDER)
    List<Attempt> awaitingReview(UUID challengeId, long playerId, Limit limit);

    /** The ids of their games. */
    @Query("""
            select a.gameId from Attempt a
            where a.key.challengeId = :challengeId and a.key.playerId = :playerId and a.finishedAt is null
            order by a.key.challengeId desc, a.key.playerId desc, a.key.round desc""")
    List<UUID> lastInPlay(UUID challengeId, long playerId, Limit limit);
}
