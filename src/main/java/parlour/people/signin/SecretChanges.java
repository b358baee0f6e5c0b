package parlour.people.signin;

import static java.util.Objects.requireNonNull;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Login;
import parlour.people.account.Logins;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;

/** Sets and changes a player's password or a member's pin. */
@Service
public class SecretChanges {
    private final Logins logins;
    private final SecretHashes hashes;
    private final WrongTries tries;
    private final Writer writer;

    SecretChanges(Logins logins, SecretHashes hashes, WrongTries tries, Writer writer) {
        this.logins = logins;
        this.hashes = hashes;
        this.tries = tries;
        this.writer = writer;
    }

    /** Setting the secret that is in place changes nothing. So a retry succeeds, and a client can ask for proof. */
    public void set(SecretKind kind, @Nullable String typed, @Nullable String current, Caller caller) {
        Player player = caller.signedIn();
        if (kind != SecretKind.of(player)) {
            throw Problem.FORBIDDEN.because("secret.other-kind").with("secret", SecretKind.of(player));
        }
        Login login = logins.of(player.id()).orElseThrow(Caller::badToken);
        boolean hasOne = login.secretHash() != null;
        Predicate<@Nullable String> isInPlace = secret -> hasOne
                && secret != null
                && tries.isSecretOf(login, SecretKind.plain(secret), requireNonNull(caller.token()));

        boolean repeated = hasOne && current != null && current.equals(typed);
        String hash;
        if (!hasOne || (!repeated && isInPlace.test(current))) {
            hash = hashes.of(kind, kind.checked(typed));
        } else if (isInPlace.test(typed)) {
            hash = login.secretHash();
        } else {
            Refusal refusal = current == null
                    ? Problem.INVALID_REQUEST.because("sign-in.current-needed")
                    : Problem.FORBIDDEN.because("sign-in.wrong-current");
            throw refusal.field("current").with("secret", kind);
        }
        writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
            Login locked = logins.lockUnchanged(tx, login)
                    .orElseThrow(() ->
                            Problem.FORBIDDEN.because("sign-in.just-changed").with("secret", kind));
            logins.setSecretHash(tx, player.id(), hash);
            logins.noteUsualAddress(tx, locked, caller.address());
        });
    }
}
