package parlour.people.group;

import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Member;
import parlour.people.account.MemberAccounts;
import parlour.people.account.MemberCredentials;
import parlour.people.account.Player;
import parlour.platform.retry.RetryKey;
import parlour.platform.view.Page;

/** Who may do what with a group's members: anyone with its id may join, and all else is for its host. */
@Service
public class Members {
    private final GroupAccess access;
    private final MemberAccounts accounts;

    Members(GroupAccess access, MemberAccounts accounts) {
        this.access = access;
        this.accounts = accounts;
    }

    public MemberAccounts.Found<MemberCredentials> join(
            String id, @Nullable String name, @Nullable String pin, @Nullable String key, Caller caller) {
        Group group = access.existing(id);
        return accounts.join(group.roll(), group.isOpen(), name, pin, key, caller);
    }

    public Page<Member> list(String id, Player host, int limit, @Nullable String cursor) {
        return accounts.list(access.hosted(id, host).roll(), limit, cursor);
    }

    public MemberAccounts.Found<Member> put(String id, Caller host, String memberKey, @Nullable String name) {
        return accounts.put(host, access.hosted(id, host.signedIn()).roll(), memberKey, name);
    }

    public void remove(String id, Player host, String memberKey) {
        accounts.remove(access.hosted(id, host).roll(), memberKey);
    }

    /** The new token is worked out from the retry key, so that belongs to the host's token, which is a secret. */
    public MemberCredentials letBackIn(
            String id, Caller host, String memberKey, @Nullable String pin, @Nullable String key) {
        return accounts.letBackIn(
                access.hosted(id, host.signedIn()).roll(),
                memberKey,
                pin,
                RetryKey.guardingToken(key, host.token(), "let back in", id, memberKey, String.valueOf(pin)));
    }
}
