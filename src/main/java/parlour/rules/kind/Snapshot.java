package parlour.rules.kind;

import java.util.List;
import parlour.rules.Move;
import parlour.rules.Puzzle;

/** A game at one moment, secret included. It is immutable, so it can be made into an answer off the writer's thread. */
public record Snapshot<P extends Puzzle>(GameFacts facts, P puzzle, List<Move> moves) {
    public Move lastMove() {
        return moves.getLast();
    }
}
