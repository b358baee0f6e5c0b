package parlour.contest.standings;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Embeddable;
import jakarta.persistence.Embedded;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.jspecify.annotations.Nullable;
import parlour.platform.storage.StoredJson;
import parlour.platform.storage.write.Row;
import parlour.play.daily.DailyDates;
import parlour.play.game.GameFinished;
import parlour.play.game.GameStarted;

/** All that is counted for one player at one game, in one row, so that finishing a game is one more update. */
@Entity
class Standing extends Row {

    @Embeddable
    record Key(long playerId, String kind) {}

    /** A tally, and the name of its field in queries. */
    enum Slot {
        ALL_TIME("allTime"),
        EVEN_WEEK("evenWeek"),
        ODD_WEEK("oddWeek"),
        DAY("today");

        final String field;

        Slot(String field) {
            this.field = field;
        }
    }

    @EmbeddedId
    private Key key;

    /** A member is on their group's leaderboards and on no other. */
    @SuppressWarnings("UnusedVariable") // Queries read it.
    private UUID board;

    private int unfinished;

    private int won;
    private int lost;
    private int currentStreak;
    private int bestStreak;

    /** A JSON array of wins, indexed by their cost. */
    private String distribution = "[]";

    private @Nullable String dailyRun;
    private String recentSecrets = "";

    @Embedded
    @EmbeddedColumnNaming("all_%s")
    private Tally allTime = Tally.NONE;

    @Embedded
    @EmbeddedColumnNaming("even_week_%s")
    private Tally evenWeek = Tally.NONE;

    @Embedded
    @EmbeddedColumnNaming("odd_week_%s")
    private Tally oddWeek = Tally.NONE;

    @Embedded
    @EmbeddedColumnNaming("day_%s")
    private Tally today = Tally.NONE;

    protected Standing() {}

    Standing(Key key, @Nullable UUID group) {
        this.key = key;
        this.board = boardOf(group);
    }

    /** The public board is all zeros rather than null, so that one query and one index serve every board. */
    static UUID boardOf(@Nullable UUID group) {
        return requireNonNullElse(group, new UUID(0, 0));
    }

    @Override
    protected Key id() {
        return key;
    }

    @Override
    protected boolean isWorthRemembering() {
        return true;
    }

    void count(GameStarted game) {
        unfinished++;
        if (game.kind().avoidsRecentSecrets()) {
            recentSecrets = recentSecrets().plus(game.puzzle().secret()).marks();
        }
    }

    void count(GameFinished game) {
        if (game.part().began()) {
            unfinished--;
        }
        if (!game.part().played()) {
            return;
        }
        if (game.won()) {
            countWin(game);
        } else {
            lost++;
            currentStreak = 0;
        }
        LocalDate daily = game.facts().daily();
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
    }

    /** @param date where the board is */
    void addPoints(int points, LocalDate date) {
        allTime = allTime.plusWin(Period.ALL.start(date), points);
        today = today.plusWin(Period.DAY.start(date), points);
        if (Period.WEEK.slot(date) == Slot.EVEN_WEEK) {
            evenWeek = evenWeek.plusWin(Period.WEEK.start(date), points);
        } else {
            oddWeek = oddWeek.plusWin(Period.WEEK.start(date), points);
        }
    }

    Tally tally(Slot slot) {
        return switch (slot) {
            case ALL_TIME -> allTime;
            case EVEN_WEEK -> evenWeek;
            case ODD_WEEK -> oddWeek;
            case DAY -> today;
        };
    }

    RecentSecrets recentSecrets() {
        return new RecentSecrets(recentSecrets);
    }

    GameRecord record(DailyDates current) {
        Map<Integer, Integer> counts = new TreeMap<>();
        int[] wins = winsByCost();
        for (int cost = 0; cost < wins.length; cost++) {
            if (wins[cost] > 0) {
                counts.put(cost, wins[cost]);
            }
        }
        int dailyStreak = dailyRun().length(current);
        return new GameRecord(
                won + lost, won, lost, unfinished, currentStreak, bestStreak, dailyStreak, counts, allTime.points());
    }

    private int[] winsByCost() {
        return StoredJson.read(distribution, int[].class);
    }

    private DailyRun dailyRun() {
        return dailyRun == null ? DailyRun.NONE : StoredJson.read(dailyRun, DailyRun.class);
    }
}
