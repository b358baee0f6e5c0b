package parlour.standings;

import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.player.Caller;
import parlour.player.PlayerService;
import parlour.web.Page;

@Service
public class Leaderboards {

    private static final int MAX_ROWS = 100;

    private final EntityManager entities;
    private final GameKinds kinds;
    private final PlayerService players;
    private final Records records;
    private final Clock clock;

    Leaderboards(EntityManager entities, GameKinds kinds, PlayerService players, Records records, Clock clock) {
        this.entities = entities;
        this.kinds = kinds;
        this.players = players;
        this.records = records;
        this.clock = clock;
    }

    /** The top rows, or those around a player. One with no ranked win in the period stands after the last row. */
    public Leaderboard of(String game, Period period, int limit, @Nullable String around) {
        String kind = kinds.named(game);
        Page.checkLimit(limit, MAX_ROWS);
        var ranking = new Ranking(entities, kind, period, period.start(clock.instant()));
        int first = 0;
        if (around != null) {
            Caller player = players.named(around);
            int position = ranking.positionOf(records.standingOf(player, kind).tally(period), player.id());
            first = Math.max(0, position - limit / 2);
        }
        return new Leaderboard(rows(ranking, period, first, limit));
    }

    private static List<Leaderboard.Row> rows(Ranking ranking, Period period, int first, int limit) {
        List<Leaderboard.Row> rows = new ArrayList<>();
        for (Standing standing : ranking.rows(first, limit)) {
            Tally tally = standing.tally(period);
            int rank;
            if (rows.isEmpty()) {
                rank = first == 0 ? 1 : ranking.countAbove(tally.points()) + 1;
            } else {
                Leaderboard.Row previous = rows.get(rows.size() - 1);
                rank = previous.points() == tally.points() ? previous.rank() : first + rows.size() + 1;
            }
            rows.add(new Leaderboard.Row(rank, standing.name(), tally.points(), tally.won()));
        }
        return rows;
    }
}
