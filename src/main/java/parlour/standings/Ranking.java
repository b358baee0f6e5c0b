package parlour.standings;

import jakarta.persistence.EntityManager;
import jakarta.persistence.TypedQuery;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;

/**
 * One leaderboard's queries. Each walks the index of its period, best first, with ties in order of joining. An order
 * names every column of that index, or H2 would sort the whole board.
 */
record Ranking(EntityManager entities, UUID board, String kind, Period period, long start) {

    private static final String DOWN =
            " order by s.board, s.key.kind, s.TALLY.start, s.TALLY.points desc, s.key.playerId";
    private static final String UP =
            " order by s.board desc, s.key.kind desc, s.TALLY.start desc, s.TALLY.points, s.key.playerId desc";

    List<Standing> top(int limit) {
        return query("s", DOWN, Standing.class).setMaxResults(limit).getResultList();
    }

    /** Half of the rows come before the player's. One who is not listed stands after the last. */
    List<Standing> around(Tally tally, long playerId, int limit) {
        long points = tally.start() == start ? tally.points() : -1;
        List<Standing> rows = walk("<", ">", UP, points, playerId, limit / 2);
        Collections.reverse(rows);
        rows.addAll(walk(">=", "<", DOWN, points, playerId, limit - rows.size()));
        return rows;
    }

    int countAbove(long points) {
        return count(">", points);
    }

    int countAt(long points) {
        return count("=", points);
    }

    /** The ties and then the rest. As one query with "or", it would not start with an index lookup. */
    private List<Standing> walk(String byId, String byPoints, String order, long points, long playerId, int limit) {
        String tied = "and s.TALLY.points = :points and s.key.playerId " + byId + " :id";
        List<Standing> rows = new ArrayList<>();
        if (limit > 0) {
            rows.addAll(query("s", tied + order, Standing.class)
                    .setParameter("points", points)
                    .setParameter("id", playerId)
                    .setMaxResults(limit)
                    .getResultList());
        }
        if (limit > rows.size()) {
            rows.addAll(query("s", "and s.TALLY.points " + byPoints + " :points" + order, Standing.class)
                    .setParameter("points", points)
                    .setMaxResults(limit - rows.size())
                    .getResultList());
        }
        return rows;
    }

    private int count(String comparison, long points) {
        return query("count(*)", "and s.TALLY.points " + comparison + " :points", Long.class)
                .setParameter("points", points)
                .getSingleResult()
                .intValue();
    }

    private <T> TypedQuery<T> query(String select, String rest, Class<T> type) {
        String jpql = "select " + select
                + " from Standing s where s.board = :board and s.key.kind = :kind and s.TALLY.start = :start " + rest;
        return entities.createQuery(jpql.replace("TALLY", period.tally), type)
                .setParameter("board", board)
                .setParameter("kind", kind)
                .setParameter("start", start);
    }
}
