package parlour.people.account;

import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import parlour.platform.problem.Problem;
import parlour.platform.retry.Receipts;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.StoredJson;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Transaction;

/** Gives out tokens, and the same one again to a retry whose first answer was lost. */
@Component
public class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();

    private static final int MAX_DEVICES = 100;

    /** Whose token it is to be, and whether they were made for it. */
    public record Grant(Login login, boolean isNew) {}

    public record Issued(Login login, String token, boolean isNew) {
        /** Keeps the token out of debug logs. */
        @Override
        public String toString() {
            return "Issued to " + login;
        }
    }

    /** Stored as JSON in a receipt. */
    private record Kept(String bits, boolean isNew) {}

    private final Receipts receipts;
    private final Accounts accounts;

    private final Logins logins;
    private final Clock clock;

    Tokens(Receipts receipts, @Lazy Accounts accounts, Logins logins, Clock clock) {
        this.logins = logins;

        this.clock = clock;
        this.receipts = receipts;
        this.accounts = accounts;
    }

    /** 256 random bits need no salt and no slow hash. */
    public static String hash(String token) {
        return DigestUtils.sha256Hex(token);
    }

    /**
     * With a key, the token is the key's signature of some random bits. Only those bits are stored,
     * so it takes both the database and the key to work the token out again.
     *
     * @param grant makes or locks the player whose token it is to be
     */
    public Issued issue(Transaction tx, RetryKey key, Caller caller, Command<Grant> grant) {
        String bits = encode(randomBytes());
        return receipts.once(
                tx,
                key,
                _ -> {
                    Grant granted = grant.run(tx);
                    Login login = granted.login();
                    String token = token(key, bits);
                    if (!granted.isNew()) {
                        keepNewest(tx, MAX_DEVICES - 1, login.id());
                    }
                    if (login.secretHash() != null) {
                        logins.noteUsualAddress(tx, login, caller.address());
                    }
                    tx.execute(
                            "insert into Token (hash, playerId, issuedAt) values (?1, ?2, ?3)",
                            hash(token),
                            login.id(),
                            clock.instant());
                    return new Issued(login, token, granted.isNew());
                },
                issued -> StoredJson.write(new Kept(bits, issued.isNew())),
                receipt -> stillCurrent(key, StoredJson.read(receipt, Kept.class)));
    }

    /** The hashes of a player's tokens. */
    public List<String> of(long playerId) {
        return accounts.tokenHashesOf(playerId);
    }

    public void end(Transaction tx, String token) {
        end(tx, List.of(hash(token)));
    }

    public void endAllBut(Transaction tx, long playerId, String token) {
        tx.execute("delete from Token where playerId = ?1 and hash <> ?2", playerId, hash(token));
    }

    public void allowPasswordReset(Transaction tx, String token, Instant from) {
        tx.execute(
                "update Token set passwordResetAt = ?2 where hash = ?1 and passwordResetAt is null", hash(token), from);
    }

    public boolean mayResetPassword(String token) {
        return accounts.isPasswordResetDue(hash(token), clock.instant());
    }

    /** For when someone has shown that the password is not forgotten. */
    public void cancelPasswordResets(Transaction tx, long playerId) {
        tx.execute(
                "update Token set passwordResetAt = null where playerId = ?1 and passwordResetAt is not null",
                playerId);
    }

    public void endAll(Transaction tx, long playerId) {
        keepNewest(tx, 0, playerId);
    }

    private void keepNewest(Transaction tx, int count, long playerId) {
        List<String> hashes = of(playerId);
        if (hashes.size() > count) {
            end(tx, hashes.subList(count, hashes.size()));
        }
    }

    private static void end(Transaction tx, List<String> hashes) {
        tx.execute("delete from Token where hash in ?1", hashes);
    }

    private Issued stillCurrent(RetryKey key, Kept kept) {
        String token = token(key, kept.bits());
        return logins.ofToken(token)
                .map(login -> new Issued(login, token, kept.isNew()))
                .orElseThrow(
                        () -> Problem.UNAUTHORIZED.because("token.ended-since").field(RetryKey.HEADER));
    }

    /** The prefix tells people and secret scanners what it is, and keeps a shell from reading it as an option. */
    private static String token(RetryKey key, String bits) {
        return "parlour_" + (!key.wasSent() ? bits : encode(key.sign(bits)));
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
