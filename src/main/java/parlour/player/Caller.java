package parlour.player;

import org.jspecify.annotations.Nullable;
import parlour.problem.Problem;
import parlour.problem.Refusal;

/**
 * Whoever sent a request. Limits and tokens are the caller's, while games, moves and records are the player's.
 *
 * @param token as it was sent, which need not be a current one
 * @param player whom the request plays as; null without a current token
 */
public record Caller(
        String address, @Nullable String token, @Nullable Player player) {
    /** The request attribute that holds it. */
    public static final String ATTRIBUTE = Caller.class.getName();

    static Refusal tokenNeeded() {
        return Problem.UNAUTHORIZED.because(
                "This needs the header 'Authorization: Bearer <token>'. POST /players gives a token.");
    }

    public static Refusal badToken() {
        return Problem.UNAUTHORIZED.because(
                "The Authorization header must be 'Bearer <token>' with a current token. Leave it out to play anonymously.");
    }

    /** Keeps the token out of debug logs. */
    @Override
    public String toString() {
        return "Caller at " + address;
    }
}
