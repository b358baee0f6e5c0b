package parlour.games.hangman;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import parlour.games.hangman.engine.Figure;
import parlour.games.hangman.engine.Hangman;
import parlour.platform.problem.Problem;
import parlour.rules.Difficulty;
import parlour.rules.Move;
import parlour.rules.Progress;
import parlour.rules.Puzzle;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret;

/**
 * A Hangman game as it is dealt.
 *
 * @param shape see {@link Secret}
 * @param maxHints null for no limit
 * @param category the one that the options asked for
 * @param givenCategory the word's own, which an easy game shows as a help; otherwise null, which is not stored
 * @param catalogue whether the word came from the catalogue
 * @param chosenByLength true if the options left out words for their length; otherwise null, which is not stored
 * @param hintSeed settles the hints in advance, so that all who play this puzzle get the same ones
 */
public record HangmanPuzzle(
        @Nullable Difficulty difficulty,
        String secret,
        String shape,
        int lives,
        @Nullable Integer maxHints,
        String language,
        boolean strictAccents,
        Figure figure,
        @Nullable String category,
        @Nullable String givenCategory,
        @Nullable String clue,
        boolean catalogue,
        @Nullable Boolean chosenByLength,
        long hintSeed)
        implements Puzzle {

    @Override
    public Hangman after(List<Move> moves) {
        return new Hangman(new Secret(secret, shape), alphabet(), lives, moves);
    }

    @Override
    public Progress progress(List<Move> moves) {
        Hangman game = after(moves);
        int letters = game.secret().letterCount();
        long hidden = game.shown().stream().filter(Objects::isNull).count();
        return new Progress((int) (100 * (letters - hidden) / letters), game.remaining(), lives);
    }

    @Override
    public int points(Difficulty preset, List<Move> moves) {
        return after(moves).points(preset, category != null || chosenByLength != null);
    }

    Alphabet alphabet() {
        return new Alphabet(language, strictAccents);
    }

    /** The keys to show. */
    List<String> keys() {
        return alphabet().keysFor(new Secret(secret, shape), hintSeed);
    }

    @Nullable String shownCategory() {
        return category != null ? category : givenCategory;
    }

    boolean allowsHintIn(Hangman game) {
        return maxHints == null || game.hints().size() < maxHints;
    }

    Move hint(List<Move> moves, @Nullable Integer maxCost) {
        Hangman game = after(moves);
        int taken = game.hints().size();
        if (!allowsHintIn(game)) {
            throw taken == 0
                    ? Problem.NO_HINTS.because("hint.none-allowed")
                    : Problem.NO_HINTS.because("hint.used-up").with("max", taken);
        }
        if (maxCost != null && game.nextHintCost() > maxCost) {
            throw Problem.NO_HINTS.because("hint.costs-more").field("maxCost").with("cost", game.nextHintCost());
        }
        return game.hint(new SplittableRandom(hintSeed + taken));
    }
}
