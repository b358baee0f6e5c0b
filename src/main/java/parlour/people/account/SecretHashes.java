package parlour.people.account;

import static java.util.Objects.requireNonNull;

import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.stereotype.Component;
import parlour.platform.work.WorkQueue;

/** The slow hash of passwords and pins. It waits its turn for a share of the cores, and never runs in a command. */
@Component
class SecretHashes extends WorkQueue {
    /** Leaves room for a whole class that joins at once from one address. */
    private static final int MAX_WAITING = 56;

    private final BCryptPasswordEncoder bcrypt = new BCryptPasswordEncoder();

    SecretHashes() {
        super(
                "The service is busy checking other passwords. Try again shortly.",
                Math.max(1, Runtime.getRuntime().availableProcessors() / 2),
                MAX_WAITING);
    }

    String of(String secret) {
        return run(() -> requireNonNull(bcrypt.encode(shortened(secret))));
    }

    /** With no hash it takes just as long to say no, so that the time tells nothing. */
    boolean matches(String secret, @Nullable String hash) {
        if (hash == null) {
            of(secret);
            return false;
        }
        return run(() -> bcrypt.matches(shortened(secret), hash));
    }

    /** bcrypt reads only 72 bytes. */
    private static String shortened(String secret) {
        return DigestUtils.sha256Hex("parlour " + secret);
    }
}
