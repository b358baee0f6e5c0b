package parlour.contest.standings;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Collections;
import java.util.Map;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;
import parlour.platform.view.TextTable;

/** A player's name and, under each game's name, their record at it. */
public record PlayerRecords(
        String name, @JsonAnyGetter @Schema(hidden = true) Map<String, GameRecord> records) implements Printable {

    private static final int BAR_WIDTH = 30;

    @Override
    public String toText(Phrasebook book) {
        var table = new TextTable(
                book.say("column.game"),
                book.say("column.played"),
                book.say("column.won"),
                book.say("column.lost"),
                book.say("column.streak"),
                book.say("column.best"),
                book.say("column.daily"),
                book.say("column.points"));
        var charts = new StringBuilder();
        records.forEach((kind, r) -> {
            String title = book.say("title." + kind);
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
                charts.append('\n').append(chart(book, title, r.distribution()));
            }
        });
        return name + "\n\n" + table + charts;
    }

    private static TextTable chart(Phrasebook book, String title, Map<Integer, Integer> distribution) {
        int most = Math.max(BAR_WIDTH, Collections.max(distribution.values()));
        var chart =
                new TextTable(book.say(Sentence.of("column.score").with("game", title)), book.say("column.wins"), "");
        distribution.forEach((cost, wins) -> chart.row(cost, wins, "#".repeat(Math.max(1, wins * BAR_WIDTH / most))));
        return chart;
    }
}
