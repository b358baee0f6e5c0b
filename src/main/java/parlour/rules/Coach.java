package parlour.rules;

import java.util.List;
import java.util.Optional;

/** A game's coach. It goes by what the player has seen, never by the secret. */
public interface Coach<P extends Puzzle> {
    /** Empty when it has nothing left to try. */
    Optional<Advice> advise(P puzzle, List<Move> moves);

    List<MoveReview> review(P puzzle, List<Move> moves);

    /** Why it does not take this puzzle, if it does not. */
    default Optional<String> tooLarge(P puzzle) {
        return Optional.empty();
    }

    /** Whether the player can be sure that the secret is among those that the coach counts. */
    default boolean listsSecretOf(P puzzle) {
        return true;
    }
}
