package parlour.player;

import java.security.SecureRandom;
import java.util.Base64;
import org.apache.commons.codec.digest.DigestUtils;

final class Tokens {

    private static final SecureRandom RANDOM = new SecureRandom();

    private Tokens() {}

    /** The prefix tells people and secret scanners what it is, and keeps a shell from reading it as an option. */
    static String create() {
        byte[] secret = new byte[32];
        RANDOM.nextBytes(secret);
        return "parlour_" + Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
    }

    /** 256 random bits need no salt and no slow hash. */
    static String hash(String token) {
        return DigestUtils.sha256Hex(token);
    }
}
