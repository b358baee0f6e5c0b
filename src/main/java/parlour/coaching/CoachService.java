package parlour.coaching;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.game.GameService;
import parlour.game.Played;
import parlour.player.Caller;
import parlour.problem.Problem;
import parlour.rules.Advice;
import parlour.rules.GameState;
import parlour.rules.Move;
import parlour.rules.MoveReview;
import parlour.rules.Puzzle;

/** When the coach may be asked. A game's own service shows its coach what the player sees, and nothing more. */
public abstract class CoachService<P extends Puzzle> {

    private final GameService<?, P, ?, ?> games;
    private final CoachQueue queue;

    protected CoachService(GameService<?, P, ?, ?> games, CoachQueue queue) {
        this.games = games;
        this.queue = queue;
    }

    /** Why the coach does not take this puzzle, if it does not. */
    public Optional<String> tooLarge(P puzzle) {
        return Optional.empty();
    }

    /** Empty when the coach has nothing left to try. */
    protected abstract Optional<Advice> adviseAfter(P puzzle, List<Move> moves);

    protected abstract List<MoveReview> reviewMoves(P puzzle, List<Move> moves);

    public AdviceView advise(String id, @Nullable Caller caller) {
        Played<P> game = games.load(id, caller);
        if (game.facts().status().isOver()) {
            throw games.gameOver(game);
        }
        if (game.facts().challenge() != null) {
            throw Problem.NO_ADVICE.because("There is no advice in a challenge. Ask for a review after the round.");
        }
        requireSmallEnough(game.puzzle());
        Advice advice = queue.ask(() -> adviseAfter(game.puzzle(), game.moves()))
                .orElseThrow(() -> Problem.NO_ADVICE.because("The coach has no letter left to suggest. Try a hint."));
        // Last, so that a refusal leaves the game ranked.
        if (game.facts().ranked()) {
            games.unrank(id, caller);
        }
        return AdviceView.of(advice);
    }

    public Review review(String id, @Nullable Caller caller) {
        Played<P> game = games.load(id, caller);
        if (!game.facts().status().isOver()) {
            throw Problem.GAME_NOT_OVER.because("A review is for a finished game. Play on, or give up.");
        }
        requireSmallEnough(game.puzzle());
        return Review.of(queue.ask(() -> reviewMoves(game.puzzle(), game.moves())));
    }

    /** The game that following all advice makes of this puzzle. It queues for each move, so others get their turn. */
    public GameState playAlone(P puzzle) {
        List<Move> moves = List.of();
        GameState state = puzzle.after(moves);
        while (!state.status().isOver()) {
            List<Move> before = moves;
            Move move = queue.ask(() -> adviseAfter(puzzle, before))
                    .map(Advice::suggestion)
                    .map(state::judge)
                    .filter(judged -> !judged.is(Move.Kind.REPEAT))
                    .orElse(Move.GIVE_UP);
            moves = move.following(before);
            state = puzzle.after(moves);
        }
        return state;
    }

    private void requireSmallEnough(P puzzle) {
        tooLarge(puzzle).ifPresent(reason -> {
            throw Problem.BOARD_TOO_LARGE.because(reason);
        });
    }
}
