package parlour.people.signin;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Login;
import parlour.people.account.Logins;
import parlour.people.account.Operator;
import parlour.people.account.Player;
import parlour.people.account.TokenHolders;
import parlour.people.account.Tokens;
import parlour.people.names.Name;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.problem.Require;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;

/** Gives each of a player's devices a token, and ends it. */
@Service
public class SignIns {
    private final Logins logins;
    private final Tokens tokens;
    private final TokenHolders holders;
    private final WrongTries tries;
    private final Writer writer;

    SignIns(Logins logins, Tokens tokens, TokenHolders holders, WrongTries tries, Writer writer) {
        this.logins = logins;
        this.tokens = tokens;
        this.holders = holders;
        this.tries = tries;
        this.writer = writer;
    }

    public Credentials signIn(
            @Nullable String typedName, @Nullable String typedPassword, @Nullable String key, Caller caller) {
        String name = Name.key(Require.given("name", typedName));
        String password = SecretKind.plain(Require.given("password", typedPassword));
        var retry = RetryKey.guardingToken(key, caller.token(), "sign-in", name);
        Login owner = tries.ownerOf(
                        SecretKind.PASSWORD,
                        password,
                        name,
                        logins.called(name).stream().toList(),
                        caller.address())
                .orElseThrow(SignIns::wrongNameOrPassword);
        Command<Tokens.Grant> grant = tx -> {
            Login login = logins.lockUnchanged(tx, owner).orElseThrow(SignIns::wrongNameOrPassword);
            tokens.cancelPasswordResets(tx, login.id());
            return new Tokens.Grant(login, false);
        };
        return Credentials.of(writer.write(Payer.NOBODY, Scope.UPKEEP, tx -> tokens.issue(tx, retry, caller, grant)));
    }

    /** A member is never locked out, because their host can let them back in. */
    public void signOut(Caller caller) {
        String token = caller.ownToken();
        holders.change(() -> writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
            Login login = lockHolder(tx, caller);
            if (login.groupId() == null
                    && login.secretHash() == null
                    && tokens.of(login.id()).size() == 1) {
                throw Problem.LAST_WAY_IN.because("token.last-way-in");
            }
            tokens.end(tx, token);
        }));
    }

    public void signOthersOut(Caller caller) {
        String token = caller.ownToken();
        holders.change(() -> writer.run(
                Payer.NOBODY,
                Scope.UPKEEP,
                tx -> tokens.endAllBut(tx, lockHolder(tx, caller).id(), token)));
    }

    /** A retry comes with the old token, which has no player by then. */
    public Credentials replaceToken(Caller caller, @Nullable String key) {
        var retry = RetryKey.guardingToken(key, caller.ownToken(), "replace-token");
        return Credentials.of(issueOnlyToken(retry, caller, tx -> lockHolder(tx, caller)));
    }

    public Credentials letBackIn(Player player, @Nullable String key, Operator operator) {
        var retry = RetryKey.guardingToken(key, operator.caller().token(), "let-back-in", player.id());
        return Credentials.of(letBackIn(player, null, retry, operator.caller()));
    }

    /** Their secret goes too: either they have forgotten it, or someone else knows it. */
    Tokens.Issued letBackIn(Player player, @Nullable String newSecretHash, RetryKey key, Caller caller) {
        return issueOnlyToken(key, caller, tx -> {
            logins.setSecretHash(tx, player.id(), newSecretHash);
            return logins.lock(tx, player.id()).orElseThrow(() -> Problem.NOT_FOUND.because("player.just-deleted"));
        });
    }

    private Tokens.Issued issueOnlyToken(RetryKey key, Caller caller, Command<Login> lock) {
        return holders.changing(() -> writer.write(
                Payer.NOBODY,
                Scope.UPKEEP,
                tx -> tokens.issue(tx, key, caller, _ -> {
                    Login login = lock.run(tx);
                    tokens.endAll(tx, login.id());
                    return new Tokens.Grant(login, false);
                })));
    }

    /** Of two requests that would end the same token, only the first finds it. */
    private Login lockHolder(Transaction tx, Caller caller) {
        return Optional.ofNullable(caller.holder())
                .flatMap(player -> logins.lock(tx, player.id()))
                .flatMap(_ -> logins.ofToken(caller.ownToken()))
                .orElseThrow(Caller::badToken);
    }

    private static Refusal wrongNameOrPassword() {
        return Problem.UNAUTHORIZED.because("sign-in.wrong-name-or-password");
    }
}
