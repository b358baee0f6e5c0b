package parlour.people.group;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.MemberAccounts;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.problem.Require;
import parlour.platform.retry.Receipts;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.Ids;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;
import parlour.platform.view.CountedPage;
import parlour.platform.view.Page;

/** Makes, lists and changes groups. The operator may do with each what its host may. */
@Service
public class Groups {
    private static final int MAX_PAGE = 100;

    private final StoredGroups stored;
    private final GroupAccess access;
    private final GroupDeletion deletion;
    private final Players players;
    private final MemberAccounts members;
    private final Receipts receipts;
    private final Writer writer;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    Groups(
            @Lazy StoredGroups stored,
            GroupAccess access,
            GroupDeletion deletion,
            Players players,
            MemberAccounts members,
            Receipts receipts,
            Writer writer,
            ApplicationEventPublisher events,
            Clock clock) {
        this.stored = stored;
        this.access = access;
        this.deletion = deletion;
        this.players = players;
        this.members = members;
        this.receipts = receipts;
        this.writer = writer;
        this.events = events;
        this.clock = clock;
    }

    public GroupView create(Caller caller, GroupSettings settings, @Nullable String key) {
        Player host = caller.signedIn();
        if (host.groupId() != null) {
            throw Problem.FORBIDDEN.because("group.member-cannot-host");
        }
        String title = Require.given("title", settings.title());
        var retry = RetryKey.of(key, host.id(), "group", title, Objects.toString(settings.timeZone()));
        Command<UUID> create = tx -> {
            var group = new Group(host.id(), title, clock.instant());
            group.change(settings);
            tx.insert(group);
            return group.id();
        };
        return find(writer.write(caller, tx -> receipts.once(tx, retry, create)).toString());
    }

    public GroupView find(String id) {
        Group group = access.existing(id);
        return group.view(players.nameOf(group.hostId(), null));
    }

    /** Newest first: all groups for the operator, and for anyone else those that they host. */
    public CountedPage<GroupView> list(Caller caller, String titlePart, int limit, @Nullable String cursor) {
        Long host = caller.isOperator() ? null : caller.signedIn().id();
        UUID before = Ids.before(cursor).orElseThrow(Page::badCursor);
        var oneMore = Limit.of(Page.checkLimit(limit, MAX_PAGE) + 1);
        List<Group> found = host == null
                ? stored.newest(titlePart, before, oneMore)
                : stored.newestOf(host, titlePart, before, oneMore);
        Map<Long, String> hosts =
                players.namesOf(found.stream().map(Group::hostId).distinct().toList(), null);
        return CountedPage.of(
                Page.of(
                        found,
                        limit,
                        group -> group.view(hosts.get(group.hostId())),
                        group -> group.id().toString()),
                host == null ? stored.count(titlePart) : stored.countOf(host, titlePart));
    }

    /** With the name of a new host, it also hands the group over. */
    public GroupView change(String id, Caller caller, GroupSettings settings, @Nullable String newHost) {
        Group seen = access.managed(id, caller);
        if (newHost == null) {
            writer.run(
                    Payer.NOBODY, Scope.UPKEEP, tx -> access.lock(tx, seen.id()).change(settings));
        } else {
            handOver(seen, settings, successor(newHost));
        }
        return find(id);
    }

    public void delete(String id, Caller caller) {
        deletion.delete(access.managed(id, caller).id());
    }

    private Player successor(String name) {
        try {
            return players.named(name);
        } catch (Refusal unknown) {
            throw unknown.field("host");
        }
    }

    private void handOver(Group seen, GroupSettings settings, Player successor) {
        members.handOver(seen.asHosted(), successor, tx -> {
            Group group = access.lock(tx, seen.id());
            if (group.hostId() != seen.hostId()) {
                throw GroupAccess.hostOnly();
            }
            group.change(settings);
            group.handTo(successor);
            events.publishEvent(new GroupHandedOver(group.id(), seen.hostId(), successor.id(), tx));
        });
    }
}
