package parlour.play.coaching;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.platform.view.TextTable;
import parlour.rules.MoveReview;
import parlour.rules.Plural;

public record Review(
        @Schema(
                description =
                        "One for each guess. `skill` and `luck` run from 0 to 100. Show its numbers only if `listed`.")
        List<MoveReview> moves,

        @Schema(description = MEAN) @Nullable Integer skill,
        @Schema(description = MEAN) @Nullable Integer luck,
        @Schema(description = AdviceView.LISTED) boolean listed,
        @Schema(description = "The verdict in a sentence.") String summary)
        implements Printable {
    private static final String MEAN = "The mean over the moves; null with no moves, or unless `listed`.";

    static Review of(List<MoveReview> moves, boolean listed) {
        if (moves.isEmpty()) {
            return new Review(moves, null, null, listed, "There were no guesses to review.");
        }
        if (!listed) {
            return new Review(
                    moves, null, null, false, "The coach goes by ordinary words, so it gives no marks for this one.");
        }
        int skill = mean(moves, MoveReview::skill);
        int luck = mean(moves, MoveReview::luck);
        long best = moves.stream().filter(move -> move.skill() == 100).count();
        String summary = "Skill %s, luck %s. Best moves: %s of %s."
                .formatted(skill, luck, best, Plural.of(moves.size(), "guess", "guesses"));
        return new Review(moves, skill, luck, true, summary);
    }

    private static int mean(List<MoveReview> moves, ToIntFunction<MoveReview> mark) {
        return (int) Math.round(moves.stream().mapToInt(mark).average().orElseThrow());
    }

    @Override
    public String toText(Phrasebook book) {
        return moves.isEmpty() ? summary : (listed ? withMarks() : withoutMarks()) + "\n" + summary;
    }

    private TextTable withMarks() {
        var table = new TextTable("Guess", "Before", "After", "Best", "Skill", "Luck");
        moves.forEach(
                m -> table.row(m.guess(), m.candidatesBefore(), m.candidatesAfter(), m.best(), m.skill(), m.luck()));
        return table;
    }

    private TextTable withoutMarks() {
        var table = new TextTable("Guess", "The coach's");
        moves.forEach(move -> table.row(move.guess(), move.best()));
        return table;
    }
}
