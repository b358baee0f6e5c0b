package parlour.games.mastermind;

import java.util.List;
import java.util.Optional;
import parlour.games.mastermind.coach.MastermindCoach;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Mastermind;
import parlour.platform.problem.Problem;
import parlour.platform.text.Sentence;
import parlour.rules.Advice;
import parlour.rules.Coach;
import parlour.rules.Move;
import parlour.rules.MoveReview;
import parlour.rules.Solution;

/** Shows the coach what the player sees. */
final class MastermindAdviser implements Coach<MastermindPuzzle> {
    private final MastermindCoach coach = new MastermindCoach();

    @Override
    public Optional<Sentence> tooLarge(MastermindPuzzle puzzle) {
        return tooLarge(puzzle.after(List.of()).board());
    }

    private static Optional<Sentence> tooLarge(Board board) {
        long codes = board.size();
        return codes <= MastermindCoach.MAX_CODES
                ? Optional.empty()
                : Optional.of(Sentence.of("coach.board-too-large")
                        .with("codes", codes)
                        .with("max", MastermindCoach.MAX_CODES));
    }

    @Override
    public Optional<Advice> advise(MastermindPuzzle puzzle, List<Move> moves) {
        Mastermind game = puzzle.after(moves);
        return Optional.of(coach.advise(game.board(), game.turns()));
    }

    @Override
    public List<MoveReview> review(MastermindPuzzle puzzle, List<Move> moves) {
        Mastermind game = puzzle.after(moves);
        return coach.review(game.board(), game.turns());
    }

    Solution solve(MastermindPosition position) {
        Board board = position.board();
        tooLarge(board).ifPresent(reason -> {
            throw Problem.BOARD_TOO_LARGE.because(reason);
        });
        return coach.solve(board, position.turns());
    }
}
