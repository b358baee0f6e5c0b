package parlour.mastermind;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.mastermind.engine.Board;
import parlour.mastermind.engine.Mastermind;
import parlour.rules.Difficulty;
import parlour.rules.Move;
import parlour.rules.Puzzle;

public record MastermindPuzzle(
        @Nullable Difficulty difficulty, String secret, int colors, boolean repeats, int maxGuesses) implements Puzzle {

    @Override
    public Mastermind after(List<Move> moves) {
        return new Mastermind(new Board(secret.length(), colors, repeats), secret, maxGuesses, moves);
    }

    @Override
    public int points(Difficulty preset, List<Move> moves) {
        return after(moves).points(preset);
    }
}
