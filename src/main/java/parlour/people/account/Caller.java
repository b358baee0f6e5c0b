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
    public static final String ATTRIBUTE = Payer.class.getName();

    public static Refusal tokenNeeded() {
        return Problem.UNAUTHORIZED.because("token.needed");
    }

    public static Refusal badToken() {
        return Problem.UNAUTHORIZED.because("token.bad");
    }

    public static Refusal notForGuests() {
        return Problem.FORBIDDEN.because("token.not-for-guests");
    }

    public boolean isGuest() {
        return holder != null && holder.isGuest();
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
            throw Problem.UNAUTHORIZED.because("token.operators-needed");
        }
        if (!isOperator) {
            throw Problem.FORBIDDEN.because("token.operator-only");
        }
        return new Operator(this);
    }

    /** The token, for a request that would end it. A host who acts as a member cannot mean that. */
    public String ownToken() {
        if (token == null) {
            throw tokenNeeded();
        }
        if (!Objects.equals(holder, player)) {
            throw Problem.FORBIDDEN.because("token.hosts-own").field(MemberLookup.HEADER);
        }
        return token;
    }

    /** Keeps the token out of debug logs. */
    @Override
    public String toString() {
        return "Caller at " + address;
    }
}
