package parlour.rules.kind;

import java.util.function.Supplier;
import parlour.platform.problem.Problem;
import parlour.rules.InvalidOptionException;

/** The body of a request for a new game: a record of the game's own options, with the common ones unwrapped into it. */
public interface GameOptions {
    CommonOptions common();

    /** Does work that reads a caller's options, and refuses the request if the rules do not allow them. */
    static <T> T checked(Supplier<T> work) {
        try {
            return work.get();
        } catch (InvalidOptionException e) {
            throw Problem.INVALID_REQUEST.because(e.detail());
        }
    }
}
