package parlour.people.group;

import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import parlour.people.account.AccountDeletion;
import parlour.people.account.PlayerLeaving;
import parlour.platform.storage.write.Deletion;
import parlour.platform.storage.write.Deletions;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;

/** Deletes groups, with their members and all that is theirs. */
@Component
class GroupDeletion implements Deletion<UUID> {
    private final StoredGroups stored;
    private final AccountDeletion accounts;
    private final Deletions deletions;
    private final Writer writer;
    private final ApplicationEventPublisher events;

    GroupDeletion(
            @Lazy StoredGroups stored,
            AccountDeletion accounts,
            Deletions deletions,
            Writer writer,
            ApplicationEventPublisher events) {
        this.stored = stored;
        this.accounts = accounts;
        this.deletions = deletions;
        this.writer = writer;
        this.events = events;
    }

    void delete(UUID group) {
        deletions.delete(this, group, () -> markDeleted(group, _ -> true));
    }

    /** A failure here must reach the host's own deletion, whose cascade would take whole groups in one command. */
    @EventListener
    void deleteGroupsOf(PlayerLeaving leaving) {
        stored.hostedBy(leaving.ids()).stream()
                .filter(group ->
                        markDeleted(group, notHandedOver -> leaving.ids().contains(notHandedOver.hostId())))
                .toList()
                .forEach(this::clearAway);
    }

    @Override
    public List<UUID> unfinished() {
        return stored.markedDeleted();
    }

    @Override
    public void clearAway(UUID group) {
        accounts.shutOutMembersOf(group);
        events.publishEvent(new GroupDeleting(group));
        accounts.clearAwayMembersOf(group);
        writer.run(Payer.NOBODY, Scope.BULK, tx -> tx.execute("delete from PlayerGroup where id = ?1", group));
    }

    private boolean markDeleted(UUID id, Predicate<Group> condition) {
        return writer.write(Payer.NOBODY, Scope.BULK, tx -> {
            var group = tx.lockEntity(Group.class, id).filter(condition);
            group.ifPresent(Group::markDeleted);
            return group.isPresent();
        });
    }
}
