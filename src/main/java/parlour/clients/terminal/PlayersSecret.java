package parlour.clients.terminal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.platform.text.Sentence;

/** What the player has thought of, which is known only by their answers. An answer that makes no sense is a {@link Failure}. */
interface PlayersSecret {
    record Answer(String guess, String typed) {}

    Sentence howToAnswer();

    Sentence question(String guess, List<Answer> earlier);

    /** Whether the service takes the position that these answers leave. */
    default boolean canBeSolved(List<Answer> answers) {
        return true;
    }

    /** The body for the game's {@code /solve}. */
    Map<String, ?> position(List<Answer> answers);

    /** Empty while Parlour is still guessing. */
    Optional<Sentence> ending(List<Answer> answers);
}
