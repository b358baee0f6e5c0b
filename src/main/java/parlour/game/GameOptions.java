package parlour.game;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.problem.Problem;
import parlour.rules.InvalidOptionException;

/** The body of a request for a new game. */
public interface GameOptions {

    String SEED = "Any text. The same seed and options give the same secret. A seeded game is not ranked.";

    @Nullable String seed();

    /** Does work that reads a caller's options, and refuses the request if the rules cannot follow them. */
    static <T> T following(Supplier<T> work) {
        try {
            return work.get();
        } catch (InvalidOptionException e) {
            throw Problem.INVALID_REQUEST.because(e.detail());
        }
    }
}
