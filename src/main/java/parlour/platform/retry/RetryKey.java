package parlour.platform.retry;

import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Problem;

/**
 * The {@code Idempotency-Key} of a request that creates something.
 *
 * @param secret the key together with whose it is. It is never stored.
 */
public record RetryKey(String secret) {
    public static final String HEADER = "Idempotency-Key";

    private static final Pattern ALLOWED = Pattern.compile("[ -~]{1,255}");

    /** As many as 128 random bits take in Base64. */
    private static final int UNGUESSABLE = 22;

    /** Any request's key, a move's too, must pass this. */
    public static void check(@Nullable String key) {
        if (key != null && !ALLOWED.matcher(key).matches()) {
            throw Problem.INVALID_REQUEST.because("An Idempotency-Key must be 1 to 255 printable ASCII characters.");
        }
    }

    /** The owner tells this caller's keys from another's, and is null for a caller with no token. */
    public static @Nullable RetryKey of(@Nullable String key, @Nullable Object owner) {
        if (key == null) {
            return null;
        }
        check(key);
        if (owner == null && key.length() < UNGUESSABLE) {
            throw Problem.INVALID_REQUEST.because("Without a token, whoever guesses an Idempotency-Key gets what it"
                    + " created. Send a random one of " + UNGUESSABLE + " characters or more, such as a UUID.");
        }
        return new RetryKey(Objects.toString(owner, "") + "\n" + key);
    }

    /** A value that only someone who has the key can work out. */
    public byte[] sign(String text) {
        return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, secret).hmac(text);
    }

    /** Keeps the key out of debug logs. */
    @Override
    public String toString() {
        return "RetryKey";
    }
}
