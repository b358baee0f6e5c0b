package parlour.play.coaching;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;
import parlour.platform.view.TextTable;
import parlour.rules.Coach.Knowledge;
import parlour.rules.MoveReview;

public record Review(
        @Schema(
                description =
                        "One for each guess. `skill` and `luck` run from 0 to 100. Show its numbers only if `listed`. `best` is null where the coach had no idea.")
        List<MoveReview> moves,

        @Schema(description = MEAN) @Nullable Integer skill,
        @Schema(description = MEAN) @Nullable Integer luck,
        @Schema(description = AdviceView.LISTED) boolean listed,
        @Schema(description = "The verdict in a sentence.") Sentence summary)
        implements Printable {
    private static final String MEAN = "The mean over the moves; null with no moves, or unless `listed`.";

    static Review of(List<MoveReview> moves, Knowledge knowledge) {
        boolean listed = knowledge == Knowledge.SECRET_LISTED;
        if (moves.isEmpty()) {
            return new Review(moves, null, null, listed, Sentence.of("review.no-guesses"));
        }
        if (!listed) {
            return new Review(
                    moves,
                    null,
                    null,
                    false,
                    Sentence.of(knowledge == Knowledge.NOTHING ? "review.unknown-letters" : "review.unlisted"));
        }
        int skill = mean(moves, MoveReview::skill);
        int luck = mean(moves, MoveReview::luck);
        Sentence summary = Sentence.of("review.marks")
                .with("skill", skill)
                .with("luck", luck)
                .with("best", moves.stream().filter(move -> move.skill() == 100).count())
                .with("guesses", moves.size());
        return new Review(moves, skill, luck, true, summary);
    }

    private static int mean(List<MoveReview> moves, ToIntFunction<MoveReview> mark) {
        return (int) Math.round(moves.stream().mapToInt(mark).average().orElseThrow());
    }

    @Override
    public String toText(Phrasebook book) {
        if (moves.stream().allMatch(move -> move.best() == null)) {
            return book.say(summary);
        }
        return (listed ? withMarks(book) : withoutMarks(book)) + "\n" + book.say(summary);
    }

    private TextTable withMarks(Phrasebook book) {
        var table = new TextTable(
                book.say("board.column-guess"),
                book.say("review.before"),
                book.say("review.after"),
                book.say("review.best"),
                book.say("review.skill"),
                book.say("review.luck"));
        moves.forEach(m -> table.row(
                m.guess(),
                m.candidatesBefore(),
                m.candidatesAfter(),
                requireNonNullElse(m.best(), "-"),
                m.skill(),
                m.luck()));
        return table;
    }

    private TextTable withoutMarks(Phrasebook book) {
        var table = new TextTable(book.say("board.column-guess"), book.say("review.coachs"));
        moves.forEach(move -> table.row(move.guess(), requireNonNullElse(move.best(), "-")));
        return table;
    }
}
