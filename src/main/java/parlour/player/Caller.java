package parlour.player;

import org.jspecify.annotations.Nullable;
import parlour.problem.Problem;

/**
 * The player whose token came with a request. A controller takes it as a parameter, nullable where anyone may call.
 */
public record Caller(long id, String name) {

    /** The request attribute that holds it. */
    public static final String ATTRIBUTE = Caller.class.getName();

    public static Caller required(@Nullable Caller caller) {
        if (caller == null) {
            throw Problem.UNAUTHORIZED.because(
                    "This needs the header 'Authorization: Bearer <token>'. POST /players gives a token.");
        }
        return caller;
    }
}
