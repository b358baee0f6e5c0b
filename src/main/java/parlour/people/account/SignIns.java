package parlour.people.account;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Service;
import parlour.people.names.Name;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;

/** The ways into an account: its password or pin, and a token for each device. */
@Service
public class SignIns {
    private final Accounts accounts;
    private final Tokens tokens;
    private final TokenHolders holders;
    private final SecretHashes hashes;
    private final WrongTries tries;
    private final Writer writer;

    SignIns(
            @Lazy Accounts accounts,
            Tokens tokens,
            TokenHolders holders,
            SecretHashes hashes,
            WrongTries tries,
            Writer writer) {
        this.accounts = accounts;
        this.tokens = tokens;
        this.holders = holders;
        this.hashes = hashes;
        this.tries = tries;
        this.writer = writer;
    }

    public AccountView accountOf(Player player) {
        return new AccountView(
                player.name(),
                player.groupId(),
                accounts.secretHashOf(player.id()) != null,
                tokens.of(player.id()).size());
    }

    /** A retry finds its new secret in place, and succeeds again. */
    public void setSecret(Secret kind, @Nullable String typed, @Nullable String current, Caller caller) {
        Player player = caller.signedIn();
        if (kind != Secret.of(player)) {
            String field = Secret.of(player).field();
            throw Problem.FORBIDDEN.because("You sign in with a %s: PUT /players/me/%s.".formatted(field, field));
        }
        Account account = accounts.findById(player.id()).orElseThrow(Caller::badToken);
        if (current != null && current.equals(typed) && account.secretHash() != null) {
            if (knows(kind.plain(current), account, caller)) {
                return;
            }
            throw Problem.FORBIDDEN
                    .because("That is not your current " + kind.field() + ".")
                    .field("current");
        }
        String secret = kind.checked(typed);
        if (account.secretHash() != null && (current == null || !knows(kind.plain(current), account, caller))) {
            if (knows(secret, account, caller)) {
                return;
            }
            throw current == null
                    ? Problem.INVALID_REQUEST.because(
                            "To change your " + kind.field() + ", send the old one as 'current'.")
                    : Problem.FORBIDDEN.because("That is not your current " + kind.field() + ".");
        }
        String hash = hashes.of(secret);
        writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
            if (!lockUnchanged(tx, account)) {
                throw Problem.FORBIDDEN.because("Your " + kind.field() + " has just been changed by another request.");
            }
            accounts.setSecretHash(tx, player.id(), hash);
        });
    }

    public Credentials signIn(@Nullable String name, @Nullable String password, @Nullable String key, Caller caller) {
        if (name == null || password == null) {
            throw Problem.INVALID_REQUEST.because("Signing in needs 'name' and 'password'.");
        }
        RetryKey retry = RetryKey.guardingToken(key, caller.token(), "sign in", Name.key(name));
        String nameKey = Name.key(name);
        Optional<Account> named = accounts.findByNameKey(nameKey);
        String hash = named.map(Account::secretHash).orElse(null);
        // Counted by the name's hash, which is short, and the same whether or not the name exists.
        Account account = tries.attempt(
                        Tokens.hash(nameKey),
                        caller,
                        () -> hashes.matches(Secret.PASSWORD.plain(password), hash) ? named : Optional.<Account>empty())
                .orElseThrow(SignIns::wrongNameOrPassword);
        return writer.write(
                        Payer.NOBODY,
                        Scope.UPKEEP,
                        tx -> tokens.issue(tx, retry, _ -> {
                            if (!lockUnchanged(tx, account)) {
                                throw wrongNameOrPassword();
                            }
                            return new Tokens.Grant(account, false);
                        }))
                .credentials();
    }

    /** A member is never locked out, because their host can let them back in. */
    public void signOut(Caller caller) {
        String token = caller.ownToken();
        Player player = Player.required(caller.holder());
        holders.change(() -> writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
            lockHolder(token, player);
            AccountView account = accountOf(player);
            if (account.group() == null && !account.canSignIn() && account.devices() == 1) {
                throw Problem.LAST_WAY_IN.because("This token is your only way in. Set a password first with"
                        + " PUT /players/me/password, or leave for good with DELETE /players/me.");
            }
            tokens.end(tx, token);
        }));
    }

    /** A retry comes with the old token, which has no player by then. */
    public Credentials replaceToken(Caller caller, @Nullable String key) {
        String old = caller.ownToken();
        return issueOnlyToken(RetryKey.guardingToken(key, old, "replace token"), _ -> lockHolder(old, caller.holder()))
                .credentials();
    }

    public Credentials letBackIn(Player player, @Nullable String key, Operator operator) {
        return letBackIn(player.id(), null, RetryKey.guardingToken(key, operator.token(), "let back in", player.id()))
                .credentials();
    }

    /** Their secret goes too: either they have forgotten it, or someone else knows it. */
    Tokens.Issued letBackIn(long playerId, @Nullable String pin, RetryKey key) {
        String pinHash = pin == null ? null : hashes.of(pin);
        return issueOnlyToken(key, tx -> {
            Account account = accounts.lock(playerId);
            accounts.setSecretHash(tx, playerId, pinHash);
            return account;
        });
    }

    /** The one of these accounts that has this secret. It counts as one try against the first one's, so a new secret starts afresh. */
    Optional<Account> ownerOf(String secret, List<Account> candidates, Caller caller) {
        return tries.attempt(
                requireNonNull(candidates.get(0).secretHash()),
                caller,
                () -> candidates.stream()
                        .filter(account -> hashes.matches(secret, account.secretHash()))
                        .findFirst());
    }

    /** A secret is checked before the command, and may have been changed since. */
    boolean lockUnchanged(Transaction tx, Account account) {
        return accounts.findLockedById(account.id()).isPresent()
                && Objects.equals(accounts.secretHashOf(account.id()), account.secretHash());
    }

    private boolean knows(String secret, Account account, Caller caller) {
        return ownerOf(secret, List.of(account), caller).isPresent();
    }

    private Tokens.Issued issueOnlyToken(RetryKey key, Command<Account> lock) {
        return holders.changing(() -> writer.write(
                Payer.NOBODY,
                Scope.UPKEEP,
                tx -> tokens.issue(tx, key, _ -> {
                    Account account = lock.run(tx);
                    tokens.endAll(tx, account.id());
                    return new Tokens.Grant(account, false);
                })));
    }

    /** Of two requests that would end the same token, only the first finds it. */
    private Account lockHolder(String token, @Nullable Player holder) {
        return Optional.ofNullable(holder)
                .flatMap(player -> accounts.findLockedById(player.id()))
                .filter(account -> tokens.of(account.id()).contains(Tokens.hash(token)))
                .orElseThrow(Caller::badToken);
    }

    private static Refusal wrongNameOrPassword() {
        return Problem.UNAUTHORIZED.because("The name or the password is wrong.");
    }
}
