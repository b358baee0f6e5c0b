package parlour.contest.challenge.results;

import static java.util.stream.Collectors.toMap;

import jakarta.persistence.EntityManager;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.Challenge;

/**
 * Tells cheaply whether the views of some challenges have changed, on any instance. It sums what the players' own rows
 * say, so that they need not all update one row of the challenge's.
 */
@Service
public class ChallengeVersions {
    private static final String ENTRIES = """
            select e.key.challengeId, sum(e.key.playerId), sum(e.started), sum(e.totals.finished)
            from Entry e where e.key.challengeId in :ids and not e.removed group by e.key.challengeId""";

    /** A game's log only grows. */
    private static final String RACE_MOVES = """
            select e.key.challengeId, sum((select length(g.moves) from Game g where g.id = e.gameId))
            from Entry e where e.key.challengeId in :ids group by e.key.challengeId""";

    private final EntityManager entities;
    private final Clock clock;

    ChallengeVersions(EntityManager entities, Clock clock) {
        this.entities = entities;
        this.clock = clock;
    }

    /** Versions can be compared only for equality. A challenge that has been deleted has none. */
    public Map<UUID, Long> of(Collection<UUID> ids) {
        Instant now = clock.instant();
        List<Challenge> challenges = select("from Challenge where id in :ids and not deleted", Challenge.class, ids);
        List<UUID> races = challenges.stream()
                .filter(found -> found.showsProgress(now))
                .map(Challenge::id)
                .toList();
        Map<UUID, String> states = challenges.stream().collect(toMap(Challenge::id, found -> found.state(now)));
        Stream.concat(select(ENTRIES, Object[].class, ids).stream(), select(RACE_MOVES, Object[].class, races).stream())
                .forEach(sums -> states.computeIfPresent((UUID) sums[0], (_, state) -> state + Arrays.toString(sums)));
        return states.entrySet().stream()
                .collect(toMap(
                        Map.Entry::getKey,
                        state -> ByteBuffer.wrap(DigestUtils.sha256(state.getValue()))
                                .getLong()));
    }

    private <T> List<T> select(String query, Class<T> type, Collection<UUID> ids) {
        return ids.isEmpty()
                ? List.of()
                : entities.createQuery(query, type).setParameter("ids", ids).getResultList();
    }
}
