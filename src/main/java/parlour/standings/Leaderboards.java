package parlour.standings;

import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.kind.GameKinds;
import parlour.player.Player;
import parlour.player.PlayerService;
import parlour.view.Page;
import parlour.view.Ranks;

@Service
public class Leaderboards {
    private static final int MAX_ROWS = 100;

    private final EntityManager entities;
    private final GameKinds kinds;
    private final Records records;
    private final PlayerService players;
    private final Clock clock;

    Leaderboards(EntityManager entities, GameKinds kinds, Records records, PlayerService players, Clock clock) {
        this.entities = entities;
        this.kinds = kinds;
        this.records = records;
        this.players = players;
        this.clock = clock;
    }

    /** The top rows, or those around a player. */
    public Leaderboard of(String game, Period period, int limit, @Nullable Player around) {
        String kind = kinds.named(game).name();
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

    private Leaderboard ranked(List<Standing> standings, Period period, int better, int tiesLeftOut) {
        Map<Long, String> names = players.namesOf(
                standings.stream().map(row -> row.id().playerId()).toList(), null);
        return new Leaderboard(Ranks.after(
                better, tiesLeftOut, standings, row -> row.tally(period).points(), (rank, row) -> {
                    Tally tally = row.tally(period);
                    return new Leaderboard.Row(
                            rank, names.getOrDefault(row.id().playerId(), ""), tally.points(), tally.won());
                }));
    }
}
