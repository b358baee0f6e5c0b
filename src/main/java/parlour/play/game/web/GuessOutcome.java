package parlour.play.game.web;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Outcome;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.platform.web.errors.ProblemBody;
import parlour.rules.kind.MoveView;

/** What became of one guess of a batch. */
public record GuessOutcome<G extends MoveView>(
        @Schema(description = "The answer to the guess, unless it was refused.") @Nullable G game,

        @Schema(description = "Why it was refused, if it was.") @Nullable ProblemBody problem)
        implements Printable {

    static <G extends MoveView> GuessOutcome<G> of(Outcome<G> outcome) {
        return new GuessOutcome<>(
                outcome.value(), outcome.refusal() == null ? null : ProblemBody.of(outcome.refusal()));
    }

    @Override
    public String toText(Phrasebook book) {
        return problem != null ? problem.toText(book) : requireNonNull(game).toText(book);
    }
}
