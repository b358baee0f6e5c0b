package parlour.contest.standings;

import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.people.group.GroupAccess;
import parlour.platform.view.Page;
import parlour.platform.view.Ranks;
import parlour.rules.kind.GameKinds;

@Service
public class Leaderboards {
    private static final int MAX_ROWS = 100;

    private final EntityManager entities;
    private final GameKinds kinds;
    private final Records records;
    private final Players players;
    private final GroupAccess groups;
    private final Clock clock;

    Leaderboards(
            EntityManager entities,
            GameKinds kinds,
            Records records,
            Players players,
            GroupAccess groups,
            Clock clock) {
        this.groups = groups;
        this.entities = entities;
        this.kinds = kinds;
        this.records = records;
        this.players = players;
        this.clock = clock;
    }

    /**
     * The top rows, or those around a player.
     *
     * @param groupId null for the public board
     */
    public Leaderboard of(
            String game, @Nullable String groupId, Period period, int limit, @Nullable String around, Caller caller) {
        Player viewer = caller.player();
        String kind = kinds.named(game).name();
        Page.checkLimit(limit, MAX_ROWS);
        UUID group = groupId == null ? null : groups.asReader(groupId, caller);
        LocalDate today = records.dateOnBoard(group, clock.instant());
        Standing.Slot slot = period.slot(today);
        var ranking = new Ranking(entities, Standing.boardOf(group), kind, slot, period.start(today));
        if (around == null) {
            return ranked(ranking.top(limit), slot, 0, 0, viewer);
        }
        Player centre = players.named(around, viewer, group);
        Tally tally = Objects.equals(centre.groupId(), group)
                ? records.standingOf(centre, kind).tally(slot)
                : Tally.NONE;
        List<Standing> rows = ranking.around(tally, centre.id(), limit);
        if (rows.isEmpty()) {
            return new Leaderboard(List.of());
        }
        long most = ranking.pointsOf(rows.get(0));
        long tiesShown =
                rows.stream().filter(row -> ranking.pointsOf(row) == most).count();
        Ranking.Counts counts = ranking.counts(most);
        return ranked(rows, slot, (int) counts.above(), (int) (counts.at() - tiesShown), viewer);
    }

    private Leaderboard ranked(
            List<Standing> standings, Standing.Slot slot, int better, int tiesLeftOut, @Nullable Player viewer) {
        Map<Long, String> names = players.namesOf(
                standings.stream().map(row -> row.id().playerId()).toList(), viewer);
        return new Leaderboard(Ranks.after(
                better, tiesLeftOut, standings, row -> row.tally(slot).points(), (rank, row) -> {
                    Tally tally = row.tally(slot);
                    long id = row.id().playerId();
                    return new Leaderboard.Row(
                            rank,
                            names.getOrDefault(id, ""),
                            tally.points(),
                            tally.won(),
                            viewer != null && viewer.id() == id);
                }));
    }
}
