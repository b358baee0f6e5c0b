package parlour.rules;

import java.util.List;
import java.util.Optional;
import parlour.platform.text.Sentence;

/** A game's coach. It goes by what the player has seen, never by the secret. */
public interface Coach<P extends Puzzle> {
    /** What a coach has to go by in one puzzle. */
    enum Knowledge {
        /** The secret is sure to be among those that it counts. */
        SECRET_LISTED,
        SIMILAR_SECRETS,
        NOTHING
    }

    /** Empty when it has nothing left to try. */
    Optional<Advice> advise(P puzzle, List<Move> moves);

    List<MoveReview> review(P puzzle, List<Move> moves);

    /** Why it does not take this puzzle, if it does not. */
    default Optional<Sentence> tooLarge(P puzzle) {
        return Optional.empty();
    }

    default Knowledge knowledgeOf(P puzzle) {
        return Knowledge.SECRET_LISTED;
    }
}
