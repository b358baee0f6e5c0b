package parlour.games.hangman;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlour.games.hangman.coach.HangmanCoach;
import parlour.games.hangman.coach.WordSource;
import parlour.games.hangman.engine.ShownWord;
import parlour.platform.problem.Problem;
import parlour.platform.view.CommaList;
import parlour.rules.Advice;
import parlour.rules.Coach;
import parlour.rules.Move;
import parlour.rules.MoveReview;
import parlour.rules.Solution;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Characters;

/** Takes each game to the coach of its language. The English one stands in for a language with no catalogue. */
final class HangmanAdviser implements Coach<HangmanPuzzle> {
    /** Each remembers up to 17 MB. */
    private static final int MOST_COACHES = 6;

    private final Catalogues catalogues;
    private final LoadingCache<Alphabet, HangmanCoach> coaches;

    HangmanAdviser(Catalogues catalogues) {
        this.catalogues = catalogues;
        coaches = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumSize(MOST_COACHES)
                .build(alphabet -> new HangmanCoach(catalogues.catalogue(alphabet.baseLanguage()), alphabet));
    }

    @Override
    public Knowledge knowledgeOf(HangmanPuzzle puzzle) {
        if (catalogues.entry(puzzle).isPresent()) {
            return Knowledge.SECRET_LISTED;
        }
        return Collections.disjoint(scriptsOf(alphabetOfCoach(puzzle)), Characters.scripts(puzzle.secret()))
                ? Knowledge.NOTHING
                : Knowledge.SIMILAR_SECRETS;
    }

    @Override
    public Optional<Advice> advise(HangmanPuzzle puzzle, List<Move> moves) {
        return coachOf(puzzle).advise(puzzle.after(moves), sourceOf(puzzle), puzzle.keys());
    }

    @Override
    public List<MoveReview> review(HangmanPuzzle puzzle, List<Move> moves) {
        return coachOf(puzzle).review(puzzle.after(moves), sourceOf(puzzle), puzzle.keys());
    }

    Solution solve(HangmanPosition position) {
        ShownWord word = position.word(catalogues);
        String language = catalogues
                .languageFor(word.alphabet())
                .orElseThrow(() -> Problem.INVALID_REQUEST
                        .because("solve.no-such-language")
                        .field("language")
                        .with("languages", new CommaList(catalogues.languages())));
        var alphabet = new Alphabet(language, false);
        String letters = String.join("", word.letters()) + String.join("", word.misses());
        if (!scriptsOf(alphabet).containsAll(Characters.scripts(letters))) {
            throw Problem.NO_ADVICE.because("coach.unknown-letters");
        }
        // A game that has gone on past its lives is played as if on the last.
        int lives = Math.max(1, position.livesAtStart() - word.misses().size());
        return coaches.get(alphabet)
                .solve(word, lives)
                .orElseThrow(() -> Problem.NO_ADVICE.because("solve.no-letter-left"));
    }

    private static Set<Integer> scriptsOf(Alphabet alphabet) {
        return Characters.scripts(String.join("", alphabet.keys()));
    }

    private HangmanCoach coachOf(HangmanPuzzle puzzle) {
        return coaches.get(alphabetOfCoach(puzzle));
    }

    private Alphabet alphabetOfCoach(HangmanPuzzle puzzle) {
        String language = catalogues.languageFor(puzzle.alphabet()).orElse(Alphabet.ENGLISH);
        // Swiss German has no key for ß, so a region may need a coach of its own. The others share their language's.
        Alphabet shared = new Alphabet(language, puzzle.strictAccents());
        boolean own = puzzle.catalogue() && !puzzle.alphabet().keys().equals(shared.keys());
        return own ? puzzle.alphabet() : shared;
    }

    /** A stored game may be older than the catalogue, in which its word may since have another level or category. */
    private WordSource sourceOf(HangmanPuzzle puzzle) {
        var asDealt = new WordSource(true, puzzle.difficulty(), puzzle.shownCategory());
        return catalogues
                .entry(puzzle)
                .map(word -> asDealt.has(word) ? asDealt : WordSource.CATALOGUE)
                .orElse(WordSource.UNKNOWN);
    }
}
