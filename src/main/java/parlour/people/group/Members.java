package parlour.people.group;

import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Logins;
import parlour.people.account.Member;
import parlour.people.account.MemberAccounts;
import parlour.people.signin.Enrolled;
import parlour.people.signin.Enrolments;
import parlour.people.signin.Entrance;
import parlour.people.signin.JoinRequest;
import parlour.people.signin.MemberCredentials;
import parlour.people.signin.MemberSignIns;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;
import parlour.platform.view.Items;
import parlour.platform.view.Page;

/** Who may do what with a group's members: anyone with its id may join, and all else is for its host or the operator. */
@Service
public class Members {
    private final GroupAccess access;
    private final MemberAccounts accounts;
    private final MemberSignIns signIns;
    private final Enrolments enrolments;
    private final Logins logins;
    private final Writer writer;
    private final Clock clock;

    Members(
            GroupAccess access,
            MemberAccounts accounts,
            MemberSignIns signIns,
            Enrolments enrolments,
            Logins logins,
            Writer writer,
            Clock clock) {
        this.access = access;
        this.accounts = accounts;
        this.signIns = signIns;
        this.enrolments = enrolments;
        this.logins = logins;
        this.writer = writer;
        this.clock = clock;
    }

    public MemberAccounts.Found<MemberCredentials> join(
            String id, JoinRequest request, @Nullable String key, Caller caller) {
        Group group = access.existing(id);
        var entrance = new Entrance() {
            @Override
            public boolean isOpen() {
                return group.isOpen();
            }

            @Override
            public Refusal closed() {
                return Problem.GROUP_CLOSED.because("member.group-closed");
            }

            @Override
            public void hold(Transaction tx) {
                access.holdAsSeen(tx, group);
            }
        };
        return signIns.join(group.asHosted(), entrance, request, key, caller);
    }

    public Page<Member> list(String id, Caller caller, int limit, @Nullable String cursor) {
        return accounts.list(access.managed(id, caller).asHosted(), limit, cursor);
    }

    public Items<Enrolled> enrol(String id, Caller caller, List<String> names, @Nullable String key) {
        Group group = access.managed(id, caller);
        return new Items<>(enrolments.enrol(group.asHosted(), tx -> access.holdAsSeen(tx, group), names, key, caller));
    }

    public MemberAccounts.Found<NamedMember> put(String id, Caller caller, String memberKey, @Nullable String name) {
        Group group = access.managed(id, caller);
        var put = accounts.put(caller, group.asHosted(), tx -> access.holdAsSeen(tx, group), memberKey, name);
        boolean hasNamesake =
                logins.membersCalled(put.value().name(), group.id()).size() > 1;
        return new MemberAccounts.Found<>(new NamedMember(put.value(), hasNamesake), put.isNew());
    }

    /** Their games go with them, and with those the sign that the group is in use. */
    public void remove(String id, Caller caller, String memberKey) {
        Group group = access.managed(id, caller);
        writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> access.lock(tx, group.id()).markUsedAt(clock.instant()));
        accounts.remove(group.asHosted(), memberKey);
    }

    public MemberCredentials letBackIn(
            String id, Caller caller, String memberKey, @Nullable String pin, @Nullable String key) {
        return signIns.letBackIn(accounts.withKey(access.managed(id, caller).asHosted(), memberKey), pin, key, caller);
    }
}
