package parlour.people.signin;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Login;
import parlour.people.account.Logins;
import parlour.people.account.Player;
import parlour.people.account.Tokens;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;

/** Sets and changes a player's password or a member's pin. */
@Service
public class SecretChanges {
    /** Long enough for the owner to notice, after a weekend, that someone asked at a computer that they left signed in. */
    private static final Duration RESET_WAIT = Duration.ofDays(3);

    private final Logins logins;
    private final Tokens tokens;
    private final SecretHashes hashes;
    private final CommonPasswords common;
    private final WrongTries tries;
    private final Writer writer;
    private final Clock clock;

    SecretChanges(
            Logins logins,
            Tokens tokens,
            SecretHashes hashes,
            CommonPasswords common,
            WrongTries tries,
            Writer writer,
            Clock clock) {
        this.logins = logins;
        this.tokens = tokens;
        this.hashes = hashes;
        this.common = common;
        this.tries = tries;
        this.writer = writer;
        this.clock = clock;
    }

    /** Setting the secret that is in place changes nothing. So a retry succeeds, and a client can ask for proof. */
    public void set(SecretKind kind, @Nullable String typed, @Nullable String current, Caller caller) {
        Player player = caller.signedIn();
        if (kind != SecretKind.of(player)) {
            throw Problem.FORBIDDEN.because("secret.other-kind").with("secret", SecretKind.of(player));
        }
        Login login = logins.of(player.id()).orElseThrow(Caller::badToken);
        String token = requireNonNull(caller.token());
        boolean mayReplace = login.secretHash() == null
                || (current == null
                        ? tokens.mayResetPassword(token)
                        : !current.equals(typed) && tries.isSecretOf(login, current, token));
        if (!mayReplace && (typed == null || !tries.isSecretOf(login, typed, token))) {
            Refusal refusal = current == null
                    ? Problem.INVALID_REQUEST.because("sign-in.current-needed")
                    : Problem.FORBIDDEN.because("sign-in.wrong-current");
            throw refusal.field("current").with("secret", kind);
        }
        String hash = mayReplace ? hashOfNew(kind, typed, player) : login.secretHash();
        writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
            Login locked = logins.lockUnchanged(tx, login)
                    .orElseThrow(() ->
                            Problem.FORBIDDEN.because("sign-in.just-changed").with("secret", kind));
            logins.setSecretHash(tx, player.id(), hash);
            logins.noteUsualAddress(tx, locked, caller.address());
            tokens.cancelPasswordResets(tx, player.id());
        });
    }

    /** Starts the wait after which this device needs no old password to set a new one. Asking again does not restart it. */
    public void askForReset(Caller caller) {
        if (caller.signedIn().groupId() != null) {
            throw Problem.FORBIDDEN.because("member.reset-by-host");
        }
        Instant due = clock.instant().plus(RESET_WAIT).truncatedTo(ChronoUnit.SECONDS);
        writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> tokens.allowPasswordReset(tx, caller.ownToken(), due));
    }

    private String hashOfNew(SecretKind kind, @Nullable String typed, Player player) {
        String secret = kind.checked(typed);
        if (kind == SecretKind.PASSWORD) {
            common.refuse(secret, player.name());
        }
        return hashes.of(kind, secret);
    }
}
