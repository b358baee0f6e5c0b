package parlour.people.signin;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.stereotype.Component;
import parlour.platform.work.WorkQueue;

/** Hashes passwords and pins, never in a command. A slow hash waits its turn for a share of the cores. */
@Component
class SecretHashes extends WorkQueue {
    private static final int MAX_WAITING = 56;

    private final BCryptPasswordEncoder slow = new BCryptPasswordEncoder();

    /** About a millisecond, so that a whole school can join at once. No cost would keep a few digits from being found. */
    private final BCryptPasswordEncoder quick = new BCryptPasswordEncoder(4);

    SecretHashes() {
        super("limit.busy-with-passwords", Math.max(1, Runtime.getRuntime().availableProcessors() / 2), MAX_WAITING);
    }

    String of(SecretKind kind, String secret) {
        return switch (kind) {
            case PASSWORD -> run(() -> requireNonNull(slow.encode(shortened(secret))));
            case PIN -> requireNonNull(quick.encode(shortened(secret)));
        };
    }

    /** With no hash it takes just as long to say no, so that the time tells nothing. */
    boolean matches(SecretKind kind, String secret, @Nullable String hash) {
        if (hash == null) {
            of(kind, secret);
            return false;
        }
        Supplier<Boolean> check = () -> slow.matches(shortened(secret), hash);
        return isSlow(hash) ? run(check) : check.get();
    }

    /** True of every password's, and of the pins' that earlier versions stored. */
    boolean isSlow(String hash) {
        return !slow.upgradeEncoding(hash);
    }

    /** bcrypt reads only 72 bytes. */
    private static String shortened(String secret) {
        return DigestUtils.sha256Hex("parlour " + secret);
    }
}
