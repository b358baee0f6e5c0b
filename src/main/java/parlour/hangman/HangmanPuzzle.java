package parlour.hangman;

import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import parlour.hangman.engine.Alphabet;
import parlour.hangman.engine.Figure;
import parlour.hangman.engine.Hangman;
import parlour.hangman.engine.Secret;
import parlour.problem.Problem;
import parlour.rules.Difficulty;
import parlour.rules.Move;
import parlour.rules.Plural;
import parlour.rules.Puzzle;

/**
 * A Hangman game as it is dealt.
 *
 * @param shape see {@link Secret}
 * @param maxHints null for no limit
 * @param catalogue whether the word came from the catalogue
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
        boolean catalogue,
        long hintSeed)
        implements Puzzle {

    @Override
    public Hangman after(List<Move> moves) {
        return new Hangman(new Secret(secret, shape), new Alphabet(language, strictAccents), lives, moves);
    }

    @Override
    public int points(Difficulty preset, List<Move> moves) {
        return after(moves).points(preset, category != null);
    }

    Move hint(List<Move> moves) {
        Hangman game = after(moves);
        if (maxHints != null && game.hints().size() >= maxHints) {
            throw Problem.NO_HINTS.because(
                    maxHints == 0
                            ? "This game has no hints."
                            : "This game allows " + Plural.of(maxHints, "hint", "hints") + ", and no more.");
        }
        return game.hint(new SplittableRandom(hintSeed + game.hints().size()));
    }
}
