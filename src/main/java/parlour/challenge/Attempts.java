package parlour.challenge;

import java.util.List;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

/** Two queries rather than one with "or", so that both databases start a page with an index lookup. */
interface Attempts extends Repository<Attempt, Attempt.Key> {

    @Query("""
            from Attempt a where a.key.challengeId = :challengeId and a.key.playerId = :playerId and a.key.round > :round
            order by a.key.challengeId, a.key.playerId, a.key.round""")
    List<Attempt> laterRounds(UUID challengeId, long playerId, int round, Limit limit);

    @Query("""
            from Attempt a where a.key.challengeId = :challengeId and a.key.playerId > :playerId
            order by a.key.challengeId, a.key.playerId, a.key.round""")
    List<Attempt> laterPlayers(UUID challengeId, long playerId, Limit limit);
}
