package parlour.standings;

import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import jakarta.persistence.Embedded;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.jspecify.annotations.Nullable;
import parlour.game.DailyDates;
import parlour.game.GameFinished;
import parlour.game.StoredJson;
import parlour.player.Caller;

/** All that is counted for one player at one game, in one row, so that finishing a game is one more update. */
@Entity
class Standing {

    @Embeddable
    record Key(long playerId, String kind) {}

    @EmbeddedId
    @SuppressWarnings("UnusedVariable") // Hibernate reads it.
    private Key key;

    /** A name never changes, and having it here spares the leaderboards a join. */
    @Column(updatable = false)
    private String name;

    private int won;
    private int lost;
    private int currentStreak;
    private int bestStreak;

    /** A JSON array of wins, indexed by their cost. */
    private String distribution = "[]";

    private @Nullable String dailyRun;

    @Embedded
    @EmbeddedColumnNaming("all_%s")
    private Tally allTime = Tally.NONE;

    @Embedded
    @EmbeddedColumnNaming("week_%s")
    private Tally thisWeek = Tally.NONE;

    @Embedded
    @EmbeddedColumnNaming("day_%s")
    private Tally today = Tally.NONE;

    protected Standing() {}

    Standing(Caller player, String kind) {
        this.key = new Key(player.id(), kind);
        this.name = player.name();
    }

    void count(GameFinished game) {
        if (game.won()) {
            countWin(game);
        } else {
            lost++;
            currentStreak = 0;
        }
        LocalDate daily = game.origin().daily();
        if (daily != null) {
            dailyRun = StoredJson.write(dailyRun().with(daily, game.won(), DailyDates.at(game.at())));
        }
    }

    private void countWin(GameFinished game) {
        won++;
        currentStreak++;
        bestStreak = Math.max(bestStreak, currentStreak);
        int cost = game.score().cost();
        int[] wins = winsByCost();
        wins = Arrays.copyOf(wins, Math.max(wins.length, cost + 1));
        wins[cost]++;
        distribution = StoredJson.write(wins);
        if (game.ranked()) {
            allTime = allTime.plusWin(Period.ALL.start(game.at()), game.points());
            thisWeek = thisWeek.plusWin(Period.WEEK.start(game.at()), game.points());
            today = today.plusWin(Period.DAY.start(game.at()), game.points());
        }
    }

    Tally tally(Period period) {
        return switch (period) {
            case ALL -> allTime;
            case WEEK -> thisWeek;
            case DAY -> today;
        };
    }

    String name() {
        return name;
    }

    GameRecord record(Instant now) {
        Map<Integer, Integer> counts = new TreeMap<>();
        int[] wins = winsByCost();
        for (int cost = 0; cost < wins.length; cost++) {
            if (wins[cost] > 0) {
                counts.put(cost, wins[cost]);
            }
        }
        int dailyStreak = dailyRun().length(DailyDates.at(now));
        return new GameRecord(won + lost, won, lost, currentStreak, bestStreak, dailyStreak, counts, allTime.points());
    }

    private int[] winsByCost() {
        return StoredJson.read(distribution, int[].class);
    }

    private DailyRun dailyRun() {
        return dailyRun == null ? DailyRun.NONE : StoredJson.read(dailyRun, DailyRun.class);
    }
}
