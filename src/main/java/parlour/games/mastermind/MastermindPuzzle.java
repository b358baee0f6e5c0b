package parlour.games.mastermind;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Mastermind;
import parlour.rules.Difficulty;
import parlour.rules.Move;
import parlour.rules.Progress;
import parlour.rules.Puzzle;

/**
 * A Mastermind game as it is dealt.
 *
 * @param hardMode true, or else null, which is not stored
 */
public record MastermindPuzzle(
        @Nullable Difficulty difficulty,
        String secret,
        int colors,
        boolean repeats,
        @Nullable Boolean hardMode,
        int maxGuesses)
        implements Puzzle {

    @Override
    public Mastermind after(List<Move> moves) {
        return new Mastermind(new Board(secret.length(), colors, repeats, hardMode != null), secret, maxGuesses, moves);
    }

    /** The most pegs that one guess has had in their places. */
    @Override
    public Progress progress(List<Move> moves) {
        Mastermind game = after(moves);
        int placed = game.turns().stream()
                .mapToInt(turn -> turn.clue().exact())
                .max()
                .orElse(0);
        return new Progress(100 * placed / secret.length(), game.remaining(), maxGuesses);
    }

    @Override
    public int points(Difficulty preset, List<Move> moves) {
        return after(moves).points(preset);
    }
}
