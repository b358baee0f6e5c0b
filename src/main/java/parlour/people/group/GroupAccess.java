package parlour.people.group;

import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.time.ZoneId;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Ids;
import parlour.platform.storage.write.Transaction;

/** Finds groups, and says who belongs to one. */
@Service
public class GroupAccess {
    private final EntityManager entities;

    GroupAccess(EntityManager entities) {
        this.entities = entities;
    }

    /** Whether this is the host or a member. For a member of any group, and for nobody, it takes no query. */
    public boolean admits(UUID group, @Nullable Player player) {
        if (player == null || player.groupId() != null) {
            return player != null && player.isMemberOf(group);
        }
        return isHostedBy(group, player.id());
    }

    /** Refuses anyone whom {@link #admits} does not. */
    public void checkAdmits(UUID group, @Nullable Player player) {
        if (!admits(group, Player.required(player))) {
            // A group that is being deleted has no host any more.
            present(find(group));
            throw membersOnly();
        }
    }

    public boolean isHostedBy(UUID group, long playerId) {
        return find(group).filter(found -> found.hostId() == playerId).isPresent();
    }

    /** The id that a caller sent, if there is such a group and they are its host or a member. */
    public UUID asHostOrMember(String id, @Nullable Player player) {
        Group group = existing(id);
        if (!group.isHostedBy(player) && !Player.required(player).isMemberOf(group.id())) {
            throw membersOnly();
        }
        return group.id();
    }

    /** The same for a request that only reads, which the operator may make too. */
    public UUID asReader(String id, Caller caller) {
        return caller.isOperator() ? existing(id).id() : asHostOrMember(id, caller.player());
    }

    /** The id that a caller sent, if there is such a group and they are its host. */
    public UUID asHost(String id, @Nullable Player player) {
        return hosted(id, Player.required(player)).id();
    }

    public ZoneId timeZoneOf(UUID group) {
        return find(group).map(Group::timeZone).orElse(Group.USUAL_ZONE);
    }

    /**
     * For a command that adds to a group. Any number of those can hold it at once, but its deletion cannot begin until
     * they are stored, and so misses nothing.
     */
    public void hold(Transaction tx, UUID group) {
        held(group);
    }

    /** The same for a command that adds a member, who gets a copy of the host that was seen before it. */
    void holdAsSeen(Transaction tx, Group seen) {
        if (held(seen.id()).hostId() != seen.hostId()) {
            throw Problem.UNAVAILABLE.because("group.just-handed-over");
        }
    }

    private Group held(UUID group) {
        return present(Optional.ofNullable(entities.find(Group.class, group, LockModeType.PESSIMISTIC_READ)));
    }

    /** For a command that changes it. */
    Group lock(Transaction tx, UUID group) {
        return present(tx.lockEntity(Group.class, group));
    }

    Group managed(String id, Caller caller) {
        return caller.isOperator() ? existing(id) : hosted(id, caller.signedIn());
    }

    private Group hosted(String id, Player player) {
        Group group = existing(id);
        if (!group.isHostedBy(player)) {
            throw hostOnly();
        }
        return group;
    }

    Group existing(String id) {
        return present(Ids.parse(id).flatMap(this::find));
    }

    Optional<Group> find(UUID id) {
        return Optional.ofNullable(entities.find(Group.class, id))
                .filter(group -> !group.isDeleted() && !group.isOfGuests());
    }

    static Refusal hostOnly() {
        return Problem.FORBIDDEN.because("group.host-only");
    }

    private static Refusal membersOnly() {
        return Problem.FORBIDDEN.because("group.members-only");
    }

    private static Group present(Optional<Group> found) {
        return found.filter(group -> !group.isDeleted())
                .orElseThrow(() -> Problem.NOT_FOUND.because("group.not-found"));
    }
}
