package parlour.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is settled when a game begins: the secret and the rules. It is a record that is stored as JSON, so
 * its field names are part of the storage format.
 */
public interface Puzzle {

    /** The preset, or null when options overrode it. */
    @Nullable Difficulty difficulty();

    String secret();

    /** What shows from the start to help find the secret. */
    default @Nullable String clue() {
        return null;
    }

    GameState after(List<Move> moves);

    Progress progress(List<Move> moves);

    /** What these moves earn in a ranked game. */
    int points(Difficulty difficulty, List<Move> moves);
}
