package parlour.people.account.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param adminToken blank for a service with no operator */
@ConfigurationProperties("parlour")
record OperatorSettings(@DefaultValue("") String adminToken) {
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
