package parlour.rules.kind;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Where secrets come from. */
public final class Chance {

    private static final SecureRandom SECURE = new SecureRandom();

    private Chance() {}

    /** {@link Random}'s algorithm is part of the Java specification, so a seed means the same on every JDK. */
    public static RandomGenerator from(@Nullable String seed) {
        return seed == null
                ? SECURE
                : new Random(ByteBuffer.wrap(DigestUtils.sha256(seed)).getLong());
    }
}
