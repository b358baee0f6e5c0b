package parlour.challenge;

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

        @Schema(description = "By rounds won, then by fewest lives lost (Hangman) or guesses (Mastermind).")
        List<Row> standings,

        @Schema(description = "The caller's row, once they have begun.") @Nullable Row you,

        @Schema(description = "For a caller who has finished, when the service chose the secrets.") @Nullable CoachScore coach)
        implements Printable {

    @Schema(name = "ChallengeStanding")
    public record Row(
            int rank,
            String name,

            @Schema(description = "The rounds finished, which the other counts cover.")
            int finished,

            int won,
            int guesses,
            int incorrect) {

        static Row of(int rank, Entry entry) {
            Totals totals = entry.totals();
            return new Row(rank, entry.name(), totals.finished(), totals.won(), totals.guesses(), totals.incorrect());
        }
    }

    public record CoachScore(
            @Schema(description = "The rounds that the coach has played. If fewer than `rounds`, ask again.")
            int finished,

            int won,
            int guesses,
            int incorrect) {}

    @Override
    public String toText() {
        var table = new TextTable("Rank", "Name", "Finished", "Won", "Guesses", "Incorrect");
        standings.forEach(
                row -> table.row(row.rank(), row.name(), row.finished(), row.won(), row.guesses(), row.incorrect()));
        if (coach != null) {
            table.row("", "(the coach)", coach.finished(), coach.won(), coach.guesses(), coach.incorrect());
        }
        return title + " (" + Plural.of(rounds, "round", "rounds") + ")  " + id + "\n\n"
                + (standings.isEmpty() ? "Nobody has played yet." : table);
    }
}
