package parlour.standings;

import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.player.Caller;
import parlour.view.Page;

@Service
public class Leaderboards {

    private static final int MAX_ROWS = 100;

    private final EntityManager entities;
    private final GameKinds kinds;
    private final Records records;
    private final Clock clock;

    Leaderboards(EntityManager entities, GameKinds kinds, Records records, Clock clock) {
        this.entities = entities;
        this.kinds = kinds;
        this.records = records;
        this.clock = clock;
    }

    /** The top rows, or those around a player. */
    public Leaderboard of(String game, Period period, int limit, @Nullable Caller around) {
        String kind = kinds.named(game);
        Page.checkLimit(limit, MAX_ROWS);
        var ranking = new Ranking(entities, kind, period, period.start(clock.instant()));
        if (around == null) {
            return ranked(ranking.top(limit), period, 0, 0);
        }
        List<Standing> rows = ranking.around(records.standingOf(around, kind).tally(period), around.id(), limit);
        if (rows.isEmpty()) {
            return new Leaderboard(List.of());
        }
        long most = rows.get(0).tally(period).points();
        long tiesShown =
                rows.stream().filter(row -> row.tally(period).points() == most).count();
        int tiesLeftOut = tiesShown == rows.size() ? 0 : ranking.countAt(most) - (int) tiesShown;
        return ranked(rows, period, ranking.countAbove(most), tiesLeftOut);
    }

    /** Before these rows stand those above the first, and then some that tie with it. */
    private static Leaderboard ranked(List<Standing> standings, Period period, int above, int tiesLeftOut) {
        List<Leaderboard.Row> rows = new ArrayList<>();
        int rank = above + 1;
        for (Standing standing : standings) {
            Tally tally = standing.tally(period);
            if (!rows.isEmpty() && rows.get(rows.size() - 1).points() != tally.points()) {
                rank = above + tiesLeftOut + rows.size() + 1;
            }
            rows.add(new Leaderboard.Row(rank, standing.name(), tally.points(), tally.won()));
        }
        return new Leaderboard(rows);
    }
}
