package parlour.player;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import parlour.problem.Problem;
import parlour.retry.Creation;
import parlour.retry.Receipts;
import parlour.retry.RetryKey;

/** Gives out tokens, and the same one again to a retry whose first answer was lost. */
@Component
class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final Duration RETRY_WINDOW = Duration.ofMinutes(10);

    private final Receipts receipts;
    private final Accounts accounts;

    Tokens(Receipts receipts, @Lazy Accounts accounts) {
        this.receipts = receipts;
        this.accounts = accounts;
    }

    /** 256 random bits need no salt and no slow hash. */
    static String hash(String token) {
        return DigestUtils.sha256Hex(token);
    }

    /**
     * Within a command. With a key, the token is the key's signature of some random bits. Only those bits are stored,
     * so it takes both the database and the key to work the token out again.
     *
     * @param grant stores the new token's hash, and says whose it is
     */
    Credentials issue(@Nullable RetryKey key, List<String> request, Function<String, Player> grant) {
        String bits = encode(randomBytes());
        return receipts.once(
                Creation.of(key, request).keptFor(RETRY_WINDOW),
                () -> {
                    String token = token(key, bits);
                    return new Credentials(grant.apply(hash(token)).name(), token);
                },
                credentials -> bits,
                earlierBits -> stillCurrent(token(key, earlierBits)));
    }

    private Credentials stillCurrent(String token) {
        return accounts.findByTokenHash(hash(token))
                .map(account -> new Credentials(account.player().name(), token))
                .orElseThrow(() -> Problem.UNAUTHORIZED.because(
                        "The token that this Idempotency-Key gave has been ended since. Send a new key."));
    }

    /** The prefix tells people and secret scanners what it is, and keeps a shell from reading it as an option. */
    private static String token(@Nullable RetryKey key, String bits) {
        return "parlour_" + (key == null ? bits : encode(key.sign(bits)));
    }

    private static byte[] randomBytes() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    private static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
