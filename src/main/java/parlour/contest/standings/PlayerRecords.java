package parlour.contest.standings;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Collections;
import java.util.Map;
import org.springframework.util.StringUtils;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.platform.view.TextTable;

/** A player's name and, under each game's name, their record at it. */
public record PlayerRecords(
        String name, @JsonAnyGetter @Schema(hidden = true) Map<String, GameRecord> records) implements Printable {

    private static final int BAR_WIDTH = 30;

    @Override
    public String toText(Phrasebook book) {
        var table = new TextTable("Game", "Played", "Won", "Lost", "Streak", "Best", "Daily", "Points");
        var charts = new StringBuilder();
        records.forEach((kind, r) -> {
            String title = StringUtils.capitalize(kind);
            table.row(
                    title,
                    r.played(),
                    r.won(),
                    r.lost(),
                    r.currentStreak(),
                    r.bestStreak(),
                    r.dailyStreak(),
                    r.points());
            if (r.won() > 0) {
                charts.append('\n').append(chart(title, r.distribution()));
            }
        });
        return name + "\n\n" + table + charts;
    }

    private static TextTable chart(String title, Map<Integer, Integer> distribution) {
        int most = Math.max(BAR_WIDTH, Collections.max(distribution.values()));
        var chart = new TextTable(title + " score", "Wins", "");
        distribution.forEach((cost, wins) -> chart.row(cost, wins, "#".repeat(Math.max(1, wins * BAR_WIDTH / most))));
        return chart;
    }
}
