package parlour.contest.challenge.results;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import parlour.contest.challenge.ChallengeFacts;
import parlour.contest.challenge.playing.Totals;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.platform.view.ShownName;
import parlour.platform.view.TextTable;
import parlour.rules.Progress;
import parlour.words.paste.PastedList;
import tools.jackson.databind.annotation.JsonSerialize;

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

        @Schema(description = "For its creator: the options that made it. Null if it was made before they were kept.")
        @Nullable Map<String, Object> options,

        @Schema(description = "For its creator: the seed that they gave.") @Nullable String seed,

        @Schema(description = "For its creator: the first 500 players whom they have removed, and can restore.")
        @Nullable List<Removed> removed,

        @Schema(description = "Only in the answer to its creation: the lines of `list` that became no round.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable List<PastedList.Skipped> skipped)
        implements Printable {

    @Schema(name = "ChallengeStanding")
    public record Row(
            int rank,
            @JsonSerialize(using = ShownName.class) String name,

            @Schema(
                    description =
                            "Stands for the name, as names may repeat. Only for the creator, and in the caller's own row.")
            @Nullable String handle,

            @JsonUnwrapped Totals totals,

            @Schema(
                    description =
                            "The 95% Wilson interval of the share of finished rounds that were won: low and high, from 0 to 1.")
            List<Double> wonInterval,

            @Schema(description = "From a race's start until the player finished every round.") @Nullable Double seconds,

            @Schema(description = "The round in play, for a race's first 500 rows.") @Nullable RoundProgress progress) {}

    @Schema(
            description =
                    "`percent` of the secret is found, and `remaining` of the `tries` (lives or guesses) are left.")
    public record RoundProgress(
            int round,
            @JsonUnwrapped Progress progress,

            @Schema(description = "When its time runs out. Left out if it has no limit.")
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Nullable Instant expiresAt) {}

    @Schema(name = "RemovedPlayer")
    public record Removed(
            @JsonSerialize(using = ShownName.class) String name, String handle) {}

    /** The same with only the first rows of its standings. */
    public ChallengeView first(int rows) {
        return new ChallengeView(
                facts,
                countdownMillis,
                players,
                standings.stream().limit(rows).toList(),
                you,
                coach,
                options,
                seed,
                removed,
                skipped);
    }

    public ChallengeView with(@Nullable Totals coachScore, @Nullable List<PastedList.Skipped> skippedLines) {
        return new ChallengeView(
                facts, countdownMillis, players, standings, you, coachScore, options, seed, removed, skippedLines);
    }

    @Override
    public String toText(Phrasebook book) {
        var table = new TextTable(
                book.say("column.rank"),
                book.say("column.name"),
                book.say("column.won"),
                book.say(facts.race() ? "column.seconds" : "column.cost"),
                book.say("column.finished"),
                book.say("board.column-guesses"),
                book.say("column.incorrect"),
                book.say("column.hints"));
        standings.forEach(row -> add(table, row.rank(), ShownName.in(book, row.name()), row.totals(), row.seconds()));
        if (coach != null) {
            add(table, "", book.say("standings.coach"), coach, null);
        }
        String order = book.say(facts.race() ? "standings.by-time" : "standings.by-cost");
        return facts.heading(book) + "\n\n"
                + (standings.isEmpty() && coach == null ? book.say("standings.empty") : table + "\n" + order)
                + PastedList.Skipped.toText(requireNonNullElse(skipped, List.of()), book);
    }

    private void add(TextTable table, Object rank, String name, Totals t, @Nullable Double seconds) {
        Object tieBreak = facts.race() ? Objects.toString(seconds, "") : t.cost();
        table.row(rank, name, t.won(), tieBreak, t.finished(), t.guesses(), t.incorrect(), t.hints());
    }
}
