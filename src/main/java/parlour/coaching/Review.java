package parlour.coaching;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import parlour.rules.MoveReview;
import parlour.rules.Plural;
import parlour.view.Printable;
import parlour.view.TextTable;

public record Review(
        @Schema(description = "One for each guess. `skill` and `luck` run from 0 to 100.")
        List<MoveReview> moves,

        @Schema(description = "The mean over the moves; null with no moves.") @Nullable Integer skill,

        @Schema(description = "The mean over the moves; null with no moves.") @Nullable Integer luck,

        @Schema(description = "The verdict in a sentence.") String summary)
        implements Printable {

    static Review of(List<MoveReview> moves) {
        if (moves.isEmpty()) {
            return new Review(moves, null, null, "There were no guesses to review.");
        }
        int skill = mean(moves, MoveReview::skill);
        int luck = mean(moves, MoveReview::luck);
        long best = moves.stream().filter(move -> move.skill() == 100).count();
        String summary = "Skill %s, luck %s. Best moves: %s of %s."
                .formatted(skill, luck, best, Plural.of(moves.size(), "guess", "guesses"));
        return new Review(moves, skill, luck, summary);
    }

    private static int mean(List<MoveReview> moves, ToIntFunction<MoveReview> mark) {
        return (int) Math.round(moves.stream().mapToInt(mark).average().orElseThrow());
    }

    @Override
    public String toText() {
        var table = new TextTable("Guess", "Before", "After", "Best", "Skill", "Luck");
        for (MoveReview m : moves) {
            table.row(m.guess(), m.candidatesBefore(), m.candidatesAfter(), m.best(), m.skill(), m.luck());
        }
        return moves.isEmpty() ? summary : table + "\n" + summary;
    }
}
