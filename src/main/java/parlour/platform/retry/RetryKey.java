package parlour.platform.retry;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Problem;
import parlour.platform.storage.StoredJson;

/** How a request that creates something is recognised when it comes again. Without its header it never is. */
public final class RetryKey {
    public static final String HEADER = "Idempotency-Key";

    private static final RetryKey NONE = new RetryKey(null, Duration.ZERO);
    private static final Pattern ALLOWED = Pattern.compile("[ -~]{1,255}");

    /** As many as 128 random bits take in Base64. */
    private static final int UNGUESSABLE = 22;

    /** The header together with whose it is. It is never stored. */
    private final @Nullable String secret;

    final @Nullable UUID keyHash;
    final @Nullable UUID requestHash;
    final Duration keptFor;

    private RetryKey(@Nullable String secret, Duration keptFor, Object... request) {
        this.secret = secret;
        this.keptFor = keptFor;
        keyHash = secret == null ? null : shortened(sign(""));
        requestHash = secret == null ? null : shortened(sign(StoredJson.write(request)));
    }

    /**
     * For a request whose answer holds no secret.
     *
     * @param owner tells this caller's keys from another's; null for a caller with no token
     * @param request the operation's name and all that it was given, as values that JSON can hold
     */
    public static RetryKey of(@Nullable String header, @Nullable Object owner, Object... request) {
        return of(header, owner, owner == null ? "retry.guessable-key" : null, Duration.ofHours(25), request);
    }

    /** For a request whose answer is a token. Its key is then as good as a password, so it is long and short-lived. */
    public static RetryKey guardingToken(@Nullable String header, @Nullable String callersToken, Object... request) {
        String tooShort = callersToken == null ? "retry.guessable-key" : "retry.key-guards-token";
        return of(header, callersToken, tooShort, Duration.ofMinutes(10), request);
    }

    /** Any request's key, a move's too, must pass this. */
    public static void check(@Nullable String header) {
        if (header != null && !ALLOWED.matcher(header).matches()) {
            throw Problem.INVALID_REQUEST.because("retry.malformed-key").field(HEADER);
        }
    }

    public boolean wasSent() {
        return secret != null;
    }

    /** A value that only someone who has the key can work out. The key must have been sent. */
    public byte[] sign(String text) {
        return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, requireNonNull(secret)).hmac(text);
    }

    private static RetryKey of(
            @Nullable String header,
            @Nullable Object owner,
            @Nullable String ifShort,
            Duration keptFor,
            Object[] request) {
        if (header == null) {
            return NONE;
        }
        check(header);
        if (ifShort != null && header.length() < UNGUESSABLE) {
            throw Problem.INVALID_REQUEST.because(ifShort).field(HEADER).with("min", UNGUESSABLE);
        }
        return new RetryKey(Objects.toString(owner, "") + "\n" + header, keptFor, request);
    }

    private static UUID shortened(byte[] hash) {
        ByteBuffer bits = ByteBuffer.wrap(hash);
        return new UUID(bits.getLong(), bits.getLong());
    }
}
