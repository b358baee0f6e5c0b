package parlour.people.signin.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import parlour.platform.storage.CannotStart;

/** @param adminToken blank for a service with no operator */
@ConfigurationProperties("parlour")
record OperatorSettings(@DefaultValue("") String adminToken) implements InitializingBean {
    private static final int MIN_LENGTH = 16;
    private static final int MIN_DIFFERENT_CHARACTERS = 6;

    /** Tries at the token are not limited as those at a password are, so it must be out of their reach. */
    @Override
    public void afterPropertiesSet() {
        String token = adminToken.strip();
        if (!token.isEmpty()
                && (token.length() < MIN_LENGTH || token.chars().distinct().count() < MIN_DIFFERENT_CHARACTERS)) {
            throw new CannotStart(
                    "parlour.admin-token is too easy to guess.",
                    "Set it to %d or more random characters, such as from: openssl rand -hex 32".formatted(MIN_LENGTH));
        }
    }

    /** Takes the same time wherever the two differ. */
    boolean isToken(String token) {
        return !adminToken.isBlank()
                && MessageDigest.isEqual(
                        token.getBytes(UTF_8), adminToken.strip().getBytes(UTF_8));
    }

    /** Keeps the token out of debug logs. */
    @Override
    public String toString() {
        return "OperatorSettings";
    }
}
