package parlour.people.signin;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Login;
import parlour.people.account.Logins;
import parlour.people.names.Name;
import parlour.platform.retry.RetryKey;

/** Makes players with a public name. */
@Service
public class SignUps {
    private static final int MAX_NUMBERS_TRIED = 20;

    private final NewAccounts newAccounts;
    private final Logins logins;
    private final SecretHashes hashes;

    SignUps(NewAccounts newAccounts, Logins logins, SecretHashes hashes) {
        this.newAccounts = newAccounts;
        this.logins = logins;
        this.hashes = hashes;
    }

    /** With {@code numbered}, the name gets digits that make it a free one. */
    public Credentials signUp(
            @Nullable String typedName,
            boolean numbered,
            @Nullable String typedPassword,
            @Nullable String key,
            Caller caller) {
        Name wanted = Name.ofPlayer(typedName).inoffensive();
        Optional<String> password = SecretKind.PASSWORD.ifGiven(typedPassword);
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
