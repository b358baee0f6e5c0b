package thirdgame;

import java.util.List;
import parlour.platform.problem.Problem;
import parlour.rules.Difficulty;
import parlour.rules.GameState;
import parlour.rules.Move;
import parlour.rules.Points;
import parlour.rules.Progress;
import parlour.rules.Puzzle;
import parlour.rules.Score;
import parlour.rules.Status;

/** Guess a digit in three tries. */
record DigitPuzzle(String secret) implements Puzzle {
    private static final int TRIES = 3;

    @Override
    public Difficulty difficulty() {
        return Difficulty.MEDIUM;
    }

    @Override
    public GameState after(List<Move> moves) {
        return new State(secret, moves);
    }

    @Override
    public Progress progress(List<Move> moves) {
        return new Progress(0, TRIES - moves.size(), TRIES);
    }

    @Override
    public int points(Difficulty preset, List<Move> moves) {
        return after(moves).status() == Status.WON ? Points.forWin(preset, moves.size() - 1) : 0;
    }

    private record State(String secret, List<Move> moves) implements GameState {
        @Override
        public Status status() {
            if (moves.stream().anyMatch(move -> move.text().equals(secret))) {
                return Status.WON;
            }
            return moves.size() == TRIES || moves.contains(Move.GIVE_UP) ? Status.LOST : Status.PLAYING;
        }

        @Override
        public Move judge(String guess) {
            if (!guess.matches("[0-9]")) {
                throw Problem.INVALID_GUESS.because("guess.not-one-digit").field("guess");
            }
            return new Move(Move.Kind.GUESS, guess, List.of());
        }

        @Override
        public Score score() {
            return new Score(moves.size(), status() == Status.WON ? moves.size() - 1 : moves.size(), 0, moves.size());
        }
    }
}
