package parlour.platform.retry;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.platform.storage.StoredJson;

/**
 * A request that creates something, as it is recognised when it comes again. Without a key it never is.
 *
 * @param keyHash null without a key
 */
public record Creation(@Nullable UUID keyHash, @Nullable UUID requestHash, Duration keptFor) {
    private static final Duration USUAL = Duration.ofHours(25);

    /** The request is the operation's name and all that it was given, as values that JSON can hold. */
    public static Creation of(@Nullable RetryKey key, Object... request) {
        return key == null
                ? new Creation(null, null, USUAL)
                : new Creation(shortened(key.sign("")), shortened(key.sign(StoredJson.write(request))), USUAL);
    }

    public Creation keptFor(Duration time) {
        return new Creation(keyHash, requestHash, time);
    }

    private static UUID shortened(byte[] hash) {
        ByteBuffer bits = ByteBuffer.wrap(hash);
        return new UUID(bits.getLong(), bits.getLong());
    }
}
