package parlour.people.group;

import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Member;
import parlour.people.account.MemberAccounts;
import parlour.people.account.MemberCredentials;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;
import parlour.platform.view.Page;

/** Who may do what with a group's members: anyone with its id may join, and all else is for its host or the operator. */
@Service
public class Members {
    private final GroupAccess access;
    private final MemberAccounts accounts;
    private final Writer writer;
    private final Clock clock;

    Members(GroupAccess access, MemberAccounts accounts, Writer writer, Clock clock) {
        this.access = access;
        this.accounts = accounts;
        this.writer = writer;
        this.clock = clock;
    }

    public MemberAccounts.Found<MemberCredentials> join(
            String id, @Nullable String name, @Nullable String pin, @Nullable String key, Caller caller) {
        Group group = access.existing(id);
        return accounts.join(group.roll(), group.isOpen(), name, pin, key, caller);
    }

    public Page<Member> list(String id, Caller caller, int limit, @Nullable String cursor) {
        return accounts.list(access.managed(id, caller).roll(), limit, cursor);
    }

    public MemberAccounts.Found<Member> put(String id, Caller caller, String memberKey, @Nullable String name) {
        return accounts.put(caller, access.managed(id, caller).roll(), memberKey, name);
    }

    /** Their games go with them, and with those the sign that the group is in use. */
    public void remove(String id, Caller caller, String memberKey) {
        Group group = access.managed(id, caller);
        writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> access.lock(tx, group.id()).markUsedAt(clock.instant()));
        accounts.remove(group.roll(), memberKey);
    }

    /** The new token is worked out from the retry key, so that belongs to the caller's token, which is a secret. */
    public MemberCredentials letBackIn(
            String id, Caller caller, String memberKey, @Nullable String pin, @Nullable String key) {
        return accounts.letBackIn(
                access.managed(id, caller).roll(),
                memberKey,
                pin,
                RetryKey.guardingToken(key, caller.token(), "let back in", id, memberKey, String.valueOf(pin)));
    }
}
