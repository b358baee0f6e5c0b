package parlour.games.hangman.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.games.hangman.engine.Hangman;
import parlour.games.hangman.engine.ShownWord;
import parlour.rules.Advice;
import parlour.rules.MoveReview;
import parlour.rules.Solution;
import parlour.words.catalogue.Catalogue;
import parlour.words.letters.Alphabet;

/** Thread-safe. A call does a counted amount of work on the caller's thread, and depends on its arguments alone. */
public final class HangmanCoach {

    private final LetterTable letters;
    private final Analyst analyst;
    private final Reviewer reviewer;

    public HangmanCoach(Catalogue catalogue, Alphabet alphabet) {
        letters = new LetterTable(alphabet, catalogue.words(null, null));
        analyst = new Analyst(catalogue, letters);
        reviewer = new Reviewer(analyst, letters);
    }

    /**
     * For a game still in play. Empty when none of the catalogue's letters is left to try.
     *
     * @param keyboard the keys that the game shows
     */
    public Optional<Advice> advise(Hangman game, WordSource source, List<String> keyboard) {
        return advise(new PositionReader(letters, source, keyboard).position(game))
                .map(this::labelled);
    }

    /** The advice that a game of a caller's own word would get. */
    public Optional<Solution> solve(ShownWord word, int lives) {
        Position position =
                new PositionReader(letters, WordSource.UNKNOWN, word.alphabet().keys()).position(word, lives);
        for (String letter : word.letters()) {
            for (String key : word.alphabet().keysOf(letter)) {
                position = takingAsTried(position, letters.guess(key, List.of(key)));
            }
        }
        List<String> examples = analyst.candidates(position).stream()
                .limit(Solution.MAX_EXAMPLES)
                .map(Candidate::text)
                .toList();
        return advise(position).map(advice -> new Solution(labelled(advice), false, examples));
    }

    /** Either key of {@code œ} may have shown it. Each counts as tried, unless all words that fit still hide one. */
    private Position takingAsTried(Position position, String key) {
        if (position.tried().contains(key)) {
            return position;
        }
        Position tried = position.alsoTried(key);
        return analyst.candidates(tried).isEmpty()
                        && !analyst.candidates(position).isEmpty()
                ? position
                : tried;
    }

    private Advice labelled(Advice advice) {
        return new Advice(letters.label(advice.suggestion()), advice.candidates(), advice.optimal());
    }

    public List<MoveReview> review(Hangman game, WordSource source, List<String> keyboard) {
        List<String> typed = game.guesses();
        List<MoveReview> reviews = new ArrayList<>();
        for (MoveReview move : review(new PositionReader(letters, source, keyboard).steps(game))) {
            String guess = typed.get(reviews.size());
            String best = move.best() == null ? null : letters.label(move.best());
            reviews.add(new MoveReview(
                    guess, move.candidatesBefore(), move.candidatesAfter(), best, move.skill(), move.luck()));
        }
        return reviews;
    }

    /** Empty only when no word fits and all of the catalogue's letters are tried. */
    Optional<Advice> advise(Position position) {
        List<Candidate> candidates = analyst.candidates(position);
        if (candidates.isEmpty()) {
            return analyst.odds(position).likeliest().map(letter -> new Advice(letter, 0, false));
        }
        Plan plan = analyst.plan(position, candidates);
        return Optional.of(new Advice(plan.letter(), candidates.size(), plan.proven()));
    }

    List<MoveReview> review(List<Step> steps) {
        return steps.stream().map(reviewer::review).toList();
    }
}
