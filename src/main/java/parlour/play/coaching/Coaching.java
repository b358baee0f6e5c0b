package parlour.play.coaching;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.play.game.Moves;
import parlour.play.game.SavedGames;
import parlour.rules.Advice;
import parlour.rules.Coach;
import parlour.rules.Coach.Knowledge;
import parlour.rules.GameState;
import parlour.rules.Move;
import parlour.rules.Puzzle;
import parlour.rules.Solver;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.Snapshot;

/** When a game's coach may be asked. */
@Service
public class Coaching {
    private final SavedGames games;
    private final Moves moves;
    private final CoachQueue queue;

    Coaching(SavedGames games, Moves moves, CoachQueue queue) {
        this.games = games;
        this.moves = moves;
        this.queue = queue;
    }

    public <P extends Puzzle> AdviceView advise(GameKind<?, P, ?> kind, String id, @Nullable Player player) {
        Snapshot<P> game = games.snapshot(kind, id, player);
        if (game.facts().status().isOver()) {
            throw Moves.gameOver(kind, game);
        }
        if (game.facts().challenge() != null) {
            throw Problem.NO_ADVICE.because("coach.in-challenge");
        }
        Coach<P> coach = coachFor(kind, game.puzzle());
        Knowledge knowledge = coach.knowledgeOf(game.puzzle());
        if (knowledge == Knowledge.NOTHING) {
            throw Problem.NO_ADVICE.because("coach.unknown-letters");
        }
        Advice advice = queue.run(() -> coach.advise(game.puzzle(), game.moves()))
                .orElseThrow(() -> Problem.NO_ADVICE.because("coach.nothing-left"));
        // Last, so that a refusal leaves the game ranked. A shared game could still earn points on a group's board.
        if (game.facts().ranked() || game.facts().shared()) {
            moves.unrank(kind, id, player);
        }
        return AdviceView.of(advice, knowledge == Knowledge.SECRET_LISTED);
    }

    public <P extends Puzzle> Review review(GameKind<?, P, ?> kind, String id, @Nullable Player player) {
        Snapshot<P> game = games.snapshot(kind, id, player);
        if (!game.facts().status().isOver()) {
            throw Problem.GAME_NOT_OVER.because("coach.game-not-over");
        }
        Coach<P> coach = coachFor(kind, game.puzzle());
        return Review.of(queue.run(() -> coach.review(game.puzzle(), game.moves())), coach.knowledgeOf(game.puzzle()));
    }

    public <B> SolutionView solve(Solver<B> solver, B board) {
        return SolutionView.of(queue.run(() -> solver.solve(board)));
    }

    /** Whether the game has a coach, and that takes this puzzle. */
    public <P extends Puzzle> boolean takes(GameKind<?, P, ?> kind, P puzzle) {
        return kind.coach()
                .map(Supplier::get)
                .filter(coach -> coach.tooLarge(puzzle).isEmpty() && coach.knowledgeOf(puzzle) != Knowledge.NOTHING)
                .isPresent();
    }

    /** The game that following all advice makes of this puzzle. It queues for each move, so others get their turn. */
    public <P extends Puzzle> GameState playAlone(GameKind<?, P, ?> kind, P puzzle) {
        Coach<P> coach = coachFor(kind, puzzle);
        List<Move> played = List.of();
        GameState state = puzzle.after(played);
        while (!state.status().isOver()) {
            List<Move> before = played;
            Move move = queue.run(() -> coach.advise(puzzle, before))
                    .map(Advice::suggestion)
                    .map(state::judge)
                    .filter(judged -> !judged.is(Move.Kind.REPEAT))
                    .orElse(Move.GIVE_UP);
            played = move.appendedTo(before);
            state = puzzle.after(played);
        }
        return state;
    }

    private static <P extends Puzzle> Coach<P> coachFor(GameKind<?, P, ?> kind, P puzzle) {
        Coach<P> coach = kind.coach()
                .orElseThrow(() -> Problem.NO_ADVICE.because("coach.none").with("game", kind.displayName()))
                .get();
        coach.tooLarge(puzzle).ifPresent(reason -> {
            throw Problem.BOARD_TOO_LARGE.because(reason);
        });
        return coach;
    }
}
