package parlour.challenge;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.rules.Plural;
import parlour.view.Printable;
import parlour.view.TextTable;

@Schema(name = "Challenge")
public record ChallengeView(
        UUID id,
        String title,
        int rounds,

        @Schema(description = "Whether the caller created it, and so can read its results.")
        boolean yours,

        @Schema(description = "By rounds `won`, then by lowest `cost`.")
        List<Row> standings,

        @Schema(description = "The caller's row, once they have begun.") @Nullable Row you,

        @Schema(
                description = "For a caller who has finished, when the service chose the secrets."
                        + " Ask again while its `finished` is under `rounds`.")
        @Nullable Totals coach)
        implements Printable {

    @Schema(name = "ChallengeStanding")
    public record Row(int rank, String name, @JsonUnwrapped Totals totals) {}

    @Override
    public String toText() {
        var table = new TextTable("Rank", "Name", "Won", "Cost", "Finished", "Guesses", "Incorrect", "Hints");
        standings.forEach(row -> add(table, row.rank(), row.name(), row.totals()));
        if (coach != null) {
            add(table, "", "(the coach)", coach);
        }
        return title + " (" + Plural.of(rounds, "round", "rounds") + ")  " + id + "\n\n"
                + (standings.isEmpty()
                        ? "Nobody has played yet."
                        : table
                                + "\nRanked by rounds won, then by the lowest cost of those rounds in lives or guesses.");
    }

    private static void add(TextTable table, Object rank, String name, Totals t) {
        table.row(rank, name, t.won(), t.cost(), t.finished(), t.guesses(), t.incorrect(), t.hints());
    }
}
