package parlour.contest.standings;

import static java.util.Comparator.comparingLong;

import jakarta.persistence.EntityManager;
import jakarta.persistence.TypedQuery;
import java.util.List;
import java.util.UUID;

/**
 * One leaderboard's queries. Each walks the index of its period, best first, with ties in order of joining. An order
 * names every column of that index, or H2 would sort the whole board.
 */
record Ranking(EntityManager entities, UUID board, String kind, Standing.Slot slot, long start) {

    private static final String ON_BOARD =
            " from Standing s where s.board = :board and s.key.kind = :kind and s.TALLY.start = :start";
    private static final String DOWN =
            " order by s.board, s.key.kind, s.TALLY.start, s.TALLY.points desc, s.key.playerId limit :limit";
    private static final String UP = " order by s.board desc, s.key.kind desc, s.TALLY.start desc, s.TALLY.points,"
            + " s.key.playerId desc limit :half";

    /** The ties and the rest, each way. Joined by "or", they would not start with an index lookup. */
    private static final String NEAR = String.join(
            " union all ",
            walk("s.TALLY.points > :points", UP),
            walk("s.TALLY.points = :points and s.key.playerId < :id", UP),
            walk("s.TALLY.points = :points and s.key.playerId >= :id", DOWN),
            walk("s.TALLY.points < :points", DOWN));

    private static final String COUNTS = "select (select count(*)" + ON_BOARD + " and s.TALLY.points > :points),"
            + " (select count(*)" + ON_BOARD + " and s.TALLY.points = :points)";

    /** How many rows have more than some number of points, and how many have just that. */
    record Counts(long above, long at) {}

    List<Standing> top(int limit) {
        return query("select s" + ON_BOARD + DOWN, Standing.class)
                .setParameter("limit", limit)
                .getResultList();
    }

    /** Half of the rows come before the player's. One who is not listed stands after the last. */
    List<Standing> around(Tally tally, long playerId, int limit) {
        long points = tally.start() == start ? tally.points() : -1;
        List<Standing> near = query(NEAR, Standing.class)
                .setParameter("points", points)
                .setParameter("id", playerId)
                .setParameter("half", limit / 2)
                .setParameter("limit", limit)
                .getResultList();
        long before = near.stream()
                .filter(row -> pointsOf(row) == points ? row.id().playerId() < playerId : pointsOf(row) > points)
                .count();
        return near.stream()
                .sorted(comparingLong(this::pointsOf)
                        .reversed()
                        .thenComparingLong(row -> row.id().playerId()))
                .skip(Math.max(0, before - limit / 2))
                .limit(limit)
                .toList();
    }

    Counts counts(long points) {
        return query(COUNTS, Counts.class).setParameter("points", points).getSingleResult();
    }

    long pointsOf(Standing row) {
        return row.tally(slot).points();
    }

    private static String walk(String condition, String order) {
        return "(select s" + ON_BOARD + " and " + condition + order + ")";
    }

    private <T> TypedQuery<T> query(String jpql, Class<T> type) {
        return entities.createQuery(jpql.replace("TALLY", slot.field), type)
                .setParameter("board", board)
                .setParameter("kind", kind)
                .setParameter("start", start);
    }
}
