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
import parlour.rules.Plural;
import parlour.rules.Progress;
import parlour.rules.Puzzle;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret;

/**
 * A Hangman game as it is dealt.
 *
 * @param shape see {@link Secret}
 * @param maxHints null for no limit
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
