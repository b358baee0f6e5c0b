package parlour.rules;

import java.util.List;

/** Decides which move a player's request comes to, after the moves so far. */
public interface Judge<P extends Puzzle> {
    Move move(P puzzle, List<Move> before);
}
