package parlour.people.signin;

import org.springframework.stereotype.Component;
import parlour.people.account.Caller;
import parlour.people.account.Login;
import parlour.people.account.Tokens;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Writer;
import parlour.platform.web.limits.Quota;
import parlour.platform.web.limits.RateLimits;

/** Adds an account with its first token. Only one that is really added counts against the caller's address. */
@Component
class NewAccounts {
    private final Tokens tokens;
    private final RateLimits limits;
    private final Writer writer;

    NewAccounts(Tokens tokens, RateLimits limits, Writer writer) {
        this.tokens = tokens;
        this.limits = limits;
        this.writer = writer;
    }

    Tokens.Issued add(Caller caller, boolean guest, RetryKey key, Command<Login> add) {
        return limits.counting(
                guest ? Quota.GUESTS : Quota.SIGN_UPS,
                caller.address(),
                count -> writer.write(
                        Payer.NOBODY,
                        tx -> tokens.issue(tx, key, caller, _ -> {
                            if (!caller.isOperator()) {
                                count.run();
                            }
                            return new Tokens.Grant(add.run(tx), true);
                        })));
    }
}
