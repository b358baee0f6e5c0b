package parlour.standings;

import jakarta.persistence.EntityManager;
import jakarta.persistence.TypedQuery;
import java.util.List;

/** One leaderboard's queries. Each walks the index of its period, best first, with ties in order of joining. */
record Ranking(EntityManager entities, String kind, Period period, long start) {

    /** The order names every column of the index, or H2 would sort the whole board. */
    List<Standing> rows(int first, int limit) {
        return query("s", "order by s.key.kind, s.TALLY.start, s.TALLY.points desc, s.key.playerId", Standing.class)
                .setFirstResult(first)
                .setMaxResults(limit)
                .getResultList();
    }

    int countAbove(long points) {
        return query("count(*)", "and s.TALLY.points > :points", Long.class)
                .setParameter("points", points)
                .getSingleResult()
                .intValue();
    }

    /** How many rows come before this player's. */
    int positionOf(Tally tally, long playerId) {
        if (tally.start() != start) {
            return countAbove(-1);
        }
        long tiedAndEarlier = query("count(*)", "and s.TALLY.points = :points and s.key.playerId < :id", Long.class)
                .setParameter("points", tally.points())
                .setParameter("id", playerId)
                .getSingleResult();
        return countAbove(tally.points()) + (int) tiedAndEarlier;
    }

    private <T> TypedQuery<T> query(String select, String rest, Class<T> type) {
        String jpql =
                "select " + select + " from Standing s where s.key.kind = :kind and s.TALLY.start = :start " + rest;
        return entities.createQuery(jpql.replace("TALLY", period.tally), type)
                .setParameter("kind", kind)
                .setParameter("start", start);
    }
}
