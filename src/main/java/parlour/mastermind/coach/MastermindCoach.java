package parlour.mastermind.coach;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.List;
import parlour.game.engine.Advice;
import parlour.game.engine.MoveReview;
import parlour.mastermind.engine.Board;
import parlour.mastermind.engine.Turn;

/** Advises on a game and reviews it. Thread-safe; an answer depends only on the board and the turns. */
public final class MastermindCoach {

    public static final int MAX_CODES = 100_000;

    private final Cache<Board, Codes> boards = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(12 << 20)
            .<Board, Codes>weigher((board, codes) -> 16 * codes.size())
            .build();

    public Advice advise(Board board, List<Turn> turns) {
        Codes candidates = boards.get(board, Codes::all);
        for (Turn turn : turns) {
            candidates = candidates.fitting(turn);
        }
        return advise(candidates);
    }

    public List<MoveReview> review(Board board, List<Turn> turns) {
        var moves = new ArrayList<MoveReview>();
        Codes before = boards.get(board, Codes::all);
        for (Turn turn : turns) {
            Codes after = before.fitting(turn);
            String best = advise(before).suggestion();
            long guess = before.grid().parse(turn.guess());
            double loss = Estimate.total(before, guess)
                    - Estimate.total(before, before.grid().parse(best));
            int skill = (int) Math.max(0, Math.min(100, 100 - 100 * loss / before.size()));
            int luck = Marks.luck(before, turn);
            moves.add(new MoveReview(turn.guess(), before.size(), after.size(), best, skill, luck));
            before = after;
        }
        return moves;
    }

    private static Advice advise(Codes candidates) {
        long guess = HillClimb.bestGuess(candidates, 5_000_000);
        return new Advice(candidates.grid().format(guess), candidates.size(), candidates.size() <= 2);
    }
}
