package parlour.games.mastermind.engine;

import java.util.List;
import parlour.platform.problem.Problem;
import parlour.rules.Difficulty;
import parlour.rules.GameState;
import parlour.rules.Move;
import parlour.rules.Points;
import parlour.rules.Score;
import parlour.rules.Status;

/** A game of Mastermind: its board, its code and the moves so far. Everything else follows from those. */
public record Mastermind(Board board, String code, int maxGuesses, List<Move> moves) implements GameState {

    public static final int DEFAULT_GUESSES = 12;
    public static final int MAX_GUESSES = 100;

    public Mastermind {
        moves = List.copyOf(moves);
    }

    @Override
    public Move judge(String guess) {
        board.checkGuess(guess);
        if (board.hardMode()) {
            requirePossibleCode(guess);
        }
        return new Move(Move.Kind.GUESS, guess, List.of());
    }

    public Mastermind after(Move move) {
        if (status().isOver()) {
            throw new IllegalStateException("The game is over");
        }
        return new Mastermind(board, code, maxGuesses, move.appendedTo(moves));
    }

    @Override
    public Status status() {
        if (moves.isEmpty()) {
            return Status.PLAYING;
        }
        if (moves.getLast().text().equals(code)) {
            return Status.WON;
        }
        return gaveUp() || remaining() == 0 ? Status.LOST : Status.PLAYING;
    }

    public boolean gaveUp() {
        return !moves.isEmpty() && moves.getLast().is(Move.Kind.GIVE_UP);
    }

    public List<Turn> turns() {
        return moves.subList(0, guesses()).stream()
                .map(move -> new Turn(move.text(), Clue.of(code, move.text())))
                .toList();
    }

    public int remaining() {
        return maxGuesses - guesses();
    }

    @Override
    public Score score() {
        return new Score(guesses(), status() == Status.WON ? guesses() - 1 : guesses(), 0, guesses());
    }

    public int points(Difficulty difficulty) {
        return status() == Status.WON ? Points.forWin(difficulty, score().incorrect()) : 0;
    }

    private void requirePossibleCode(String guess) {
        if (board.hasForbiddenRepeat(guess)) {
            throw Problem.INVALID_GUESS.because("guess.repeats").field("guess");
        }
        List<Turn> turns = turns();
        for (int row = 1; row <= turns.size(); row++) {
            Turn turn = turns.get(row - 1);
            if (!Clue.of(guess, turn.guess()).equals(turn.clue())) {
                throw Problem.INVALID_GUESS
                        .because("guess.breaks-clue")
                        .field("guess")
                        .with("row", row)
                        .with("guess", turn.guess())
                        .with("exact", turn.clue().exact())
                        .with("misplaced", turn.clue().misplaced());
            }
        }
    }

    private int guesses() {
        return gaveUp() ? moves.size() - 1 : moves.size();
    }
}
