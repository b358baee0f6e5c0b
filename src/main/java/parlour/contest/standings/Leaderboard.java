package parlour.contest.standings;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.platform.view.TextTable;

public record Leaderboard(List<Row> items) implements Printable {

    @Schema(name = "LeaderboardRow")
    public record Row(
            @Schema(description = "Players with equal points share a rank.")
            int rank,

            String name,
            long points,

            @Schema(description = "Ranked wins in the period.")
            int won,

            @Schema(description = "Whether this is the caller.")
            boolean you) {}

    @Override
    public String toText(Phrasebook book) {
        var table = new TextTable(
                book.say("column.rank"), book.say("column.name"), book.say("column.points"), book.say("column.won"));
        items.forEach(row -> table.row(row.rank(), row.name(), row.points(), row.won()));
        return items.isEmpty() ? book.say("leaderboard.empty") : table.toString();
    }
}
