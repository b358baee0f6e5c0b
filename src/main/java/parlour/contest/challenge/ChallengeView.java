package parlour.contest.challenge;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.platform.view.TextTable;
import parlour.rules.Progress;
import parlour.words.paste.PastedList;

@Schema(name = "Challenge")
public record ChallengeView(
        @JsonUnwrapped ChallengeFacts facts,

        @Schema(description = "How long until a race starts: null in its lobby, and 0 once it is running.") @Nullable Long countdownMillis,

        @Schema(description = "How many have joined or begun, whatever the `limit`.")
        int players,

        @Schema(description = "By rounds `won`, then by lowest `cost`, or in a race by fewest `seconds`.")
        List<Row> standings,

        @Schema(description = "The caller's row, once they have joined or begun.") @Nullable Row you,

        @Schema(
                description = "For the creator and for a caller who has finished, when the service chose the secrets."
                        + " Ask again while its `finished` is under `rounds`.")
        @Nullable Totals coach,

        @Schema(description = "Only in the answer to its creation: the lines of `list` that became no round.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable List<PastedList.Skipped> skipped)
        implements Printable {

    @Schema(name = "ChallengeStanding")
    public record Row(
            int rank,
            String name,
            @JsonUnwrapped Totals totals,

            @Schema(description = "From a race's start until the player finished every round.") @Nullable Double seconds,

            @Schema(description = "The round in play, for a race's first 100 rows.") @Nullable RoundProgress progress) {}

    @Schema(
            description =
                    "`percent` of the secret is found, and `remaining` of the `tries` (lives or guesses) are left.")
    public record RoundProgress(int round, @JsonUnwrapped Progress progress) {}

    ChallengeView with(@Nullable Totals coachScore, @Nullable List<PastedList.Skipped> skippedLines) {
        return new ChallengeView(facts, countdownMillis, players, standings, you, coachScore, skippedLines);
    }

    @Override
    public String toText(Phrasebook book) {
        var table = new TextTable(
                "Rank", "Name", "Won", facts.race() ? "Seconds" : "Cost", "Finished", "Guesses", "Incorrect", "Hints");
        standings.forEach(row -> add(table, row.rank(), row.name(), row.totals(), row.seconds()));
        if (coach != null) {
            add(table, "", "(the coach)", coach, null);
        }
        String order = facts.race() ? "who finished first" : "the lowest cost of those rounds in lives or guesses";
        return facts.heading() + "\n\n"
                + (standings.isEmpty() && coach == null
                        ? "Nobody has played yet."
                        : table + "\nRanked by rounds won, then by " + order + ".")
                + PastedList.Skipped.toText(requireNonNullElse(skipped, List.of()));
    }

    private void add(TextTable table, Object rank, String name, Totals t, @Nullable Double seconds) {
        Object tieBreak = facts.race() ? Objects.toString(seconds, "") : t.cost();
        table.row(rank, name, t.won(), tieBreak, t.finished(), t.guesses(), t.incorrect(), t.hints());
    }
}
