package parlour.hangman.coach;

import java.util.List;
import java.util.Optional;
import parlour.hangman.words.Catalogue;
import parlour.rules.Advice;
import parlour.rules.MoveReview;

/** Thread-safe. A call does a counted amount of work on the caller's thread, and depends on its argument alone. */
public final class HangmanCoach {

    private final Analyst analyst;
    private final Reviewer reviewer;

    public HangmanCoach(Catalogue catalogue) {
        analyst = new Analyst(catalogue);
        reviewer = new Reviewer(analyst);
    }

    /** For a game still in play. Empty only when no word fits and all of a to z are tried. */
    public Optional<Advice> advise(Position position) {
        List<String> candidates = analyst.candidates(position);
        if (candidates.isEmpty()) {
            return analyst.odds(position).likeliest().map(letter -> new Advice(letter, 0, false));
        }
        Plan plan = analyst.plan(position, candidates);
        return Optional.of(new Advice(plan.letter(), candidates.size(), plan.proven()));
    }

    public List<MoveReview> review(List<Step> steps) {
        return steps.stream().map(reviewer::review).toList();
    }
}
