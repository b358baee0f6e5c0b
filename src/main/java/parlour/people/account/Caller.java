package parlour.people.account;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.write.Payer;

/**
 * Whoever sent a request. Limits and tokens are the caller's, while games, moves and records are the player's.
 *
 * @param token as it was sent, which need not be a current one
 * @param holder whose token it is; null without a current token of a player
 * @param player whom the request plays as: the holder, or a member of a group that they host
 */
public record Caller(
        String address,
        @Nullable String token,
        @Nullable Player holder,
        @Nullable Player player,
        boolean isOperator) implements Payer {
    /** The request attribute that holds it. */
    public static final String ATTRIBUTE = Caller.class.getName();

    public static Refusal tokenNeeded() {
        return Problem.UNAUTHORIZED.because(
                "This needs the header 'Authorization: Bearer <token>'. POST /players gives a token.");
    }

    public static Refusal badToken() {
        return Problem.UNAUTHORIZED.because(
                "The Authorization header must be 'Bearer <token>' with a current token. Leave it out to play anonymously.");
    }

    /** Whom the request plays as, for a request that needs a token. */
    public Player signedIn() {
        return Player.required(player);
    }

    @Override
    public @Nullable Long accountId() {
        return Player.idOf(holder);
    }

    public Operator asOperator() {
        if (token == null) {
            throw Problem.UNAUTHORIZED.because("This needs the header 'Authorization: Bearer <the operator's token>'.");
        }
        if (!isOperator) {
            throw Problem.FORBIDDEN.because("This is only for the operator of the service.");
        }
        return new Operator(token);
    }

    /** The token, for a request that would end it. A host who acts as a member cannot mean that. */
    String ownToken() {
        if (token == null) {
            throw tokenNeeded();
        }
        if (!Objects.equals(holder, player)) {
            throw Problem.FORBIDDEN.because("This would end the host's own token, so it takes no " + MemberLookup.HEADER
                    + ". POST /groups/{id}/members/{key}/token replaces a member's.");
        }
        return token;
    }

    /** Keeps the token out of debug logs. */
    @Override
    public String toString() {
        return "Caller at " + address;
    }
}
