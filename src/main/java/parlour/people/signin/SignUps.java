package parlour.people.signin;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Login;
import parlour.people.account.Logins;
import parlour.people.names.Name;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;

/** Makes players with a public name. */
@Service
public class SignUps {
    private static final int MAX_NUMBERS_TRIED = 20;

    private final NewAccounts newAccounts;
    private final Logins logins;
    private final SecretHashes hashes;
    private final CommonPasswords common;
    private final SignUpSettings settings;

    SignUps(
            NewAccounts newAccounts,
            Logins logins,
            SecretHashes hashes,
            CommonPasswords common,
            SignUpSettings settings) {
        this.newAccounts = newAccounts;
        this.logins = logins;
        this.hashes = hashes;
        this.common = common;
        this.settings = settings;
    }

    /** With {@code numbered}, the name gets digits that make it a free one. */
    public Credentials signUp(
            @Nullable String typedName,
            boolean numbered,
            @Nullable String typedPassword,
            @Nullable String key,
            Caller caller) {
        if (!settings.allow(caller)) {
            throw Problem.FORBIDDEN.because("sign-in.sign-up-closed");
        }
        Name wanted = Name.ofPlayer(typedName).inoffensive();
        Optional<String> password = SecretKind.PASSWORD.ifGiven(typedPassword);
        password.ifPresent(given -> common.refuse(given, wanted.text()));
        var retry = RetryKey.guardingToken(key, null, "sign-up", numbered, wanted.key(), password.orElse(""));
        String hash =
                password.map(given -> hashes.of(SecretKind.PASSWORD, given)).orElse(null);
        return Credentials.of(newAccounts.add(caller, false, retry, tx -> {
            for (int tries = numbered ? MAX_NUMBERS_TRIED : 1; tries > 0; tries--) {
                Name name = numbered ? wanted.numbered(ThreadLocalRandom.current()) : wanted;
                Optional<Login> added = logins.addPlayer(tx, name, hash);
                if (added.isPresent()) {
                    return added.get();
                }
            }
            throw wanted.taken();
        }));
    }
}
