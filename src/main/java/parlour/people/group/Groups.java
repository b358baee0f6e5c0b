package parlour.people.group;

import static java.util.Objects.requireNonNullElse;

import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.event.EventListener;
import org.springframework.data.domain.Limit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.MemberAccounts;
import parlour.people.account.Player;
import parlour.people.account.PlayerLeaving;
import parlour.platform.problem.Problem;
import parlour.platform.retry.Receipts;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.Ids;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;
import parlour.platform.view.Page;

/** Makes, changes and deletes groups. */
@Service
public class Groups {
    private static final int MAX_TITLE = 100;
    private static final int MAX_PAGE = 100;

    private final StoredGroups stored;

    private final GroupAccess access;
    private final MemberAccounts members;
    private final Receipts receipts;
    private final Writer writer;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    Groups(
            @Lazy StoredGroups stored,
            GroupAccess access,
            MemberAccounts members,
            Receipts receipts,
            Writer writer,
            ApplicationEventPublisher events,
            Clock clock) {
        this.stored = stored;

        this.access = access;
        this.members = members;
        this.receipts = receipts;
        this.writer = writer;
        this.events = events;
        this.clock = clock;
    }

    public GroupView create(Caller caller, @Nullable String typedTitle, @Nullable String key) {
        Player host = caller.signedIn();
        if (host.groupId() != null) {
            throw Problem.FORBIDDEN.because("A member cannot host a group. POST /players makes a player who can.");
        }
        String title = checked(requireNonNullElse(typedTitle, ""));
        var retry = RetryKey.of(key, host.id(), "group", title);
        Command<GroupView> create = tx -> {
            var group = new Group(Ids.next(clock.instant()), host, title);
            tx.insert(group);
            return group.view();
        };
        return writer.write(
                caller,
                tx -> receipts.once(tx, retry, create, group -> group.id().toString(), this::find));
    }

    public GroupView find(String id) {
        return access.existing(id).view();
    }

    /** Newest first. */
    public Page<GroupView> hostedBy(Player host, int limit, @Nullable String cursor) {
        UUID before = Ids.before(cursor).orElseThrow(Page::badCursor);
        List<Group> found = stored.newestOf(host.id(), before, Limit.of(Page.checkLimit(limit, MAX_PAGE) + 1));
        return Page.of(found, limit, Group::view, group -> group.id().toString());
    }

    /** Null leaves a field as it is. */
    public GroupView change(String id, Player host, @Nullable String typedTitle, @Nullable Boolean open) {
        UUID hosted = access.asHost(id, host);
        String title = typedTitle == null ? null : checked(typedTitle);
        return writer.write(Payer.NOBODY, Scope.UPKEEP, tx -> {
            Group group = tx.lockEntity(Group.class, hosted).orElseThrow(GroupAccess::noSuchGroup);
            group.change(title, open);
            return group.view();
        });
    }

    public void delete(String id, Player host) {
        delete(access.hosted(id, host));
    }

    @EventListener
    void deleteGroupsOf(PlayerLeaving leaving) {
        List<Group> some;
        do {
            some = stored.findByHostIdIn(leaving.ids(), Limit.of(MAX_PAGE));
            some.forEach(this::delete);
        } while (!some.isEmpty());
    }

    /** Finishes the deletions that a crash or an outage cut short. */
    @Scheduled(initialDelay = 1, fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void finishDeletions() {
        stored.findByDeletedTrue().forEach(this::delete);
    }

    private void delete(Group group) {
        writer.run(
                Payer.NOBODY,
                Scope.BULK,
                tx -> tx.lockEntity(Group.class, group.id()).ifPresent(Group::markDeleted));
        events.publishEvent(new GroupDeleting(group.id()));
        members.removeAll(group.roll(), tx -> tx.execute("delete from PlayerGroup where id = ?1", group.id()));
    }

    private static String checked(String title) {
        if (title.isBlank() || title.codePointCount(0, title.length()) > MAX_TITLE) {
            throw Problem.INVALID_REQUEST.because("'title' must have 1 to " + MAX_TITLE + " characters.");
        }
        return title;
    }
}
