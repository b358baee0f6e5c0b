package parlour.people.group;

import jakarta.persistence.EntityManager;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Ids;

/** Says who belongs to a group. It only reads, inside a command or outside. */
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
        return find(group).filter(found -> found.isHostedBy(player)).isPresent();
    }

    /** Refuses anyone whom {@link #admits} does not. */
    public void checkAdmits(UUID group, @Nullable Player player) {
        if (!admits(group, Player.required(player))) {
            throw Problem.FORBIDDEN.because("This is only for a group's members and its host.");
        }
    }

    /** The id that a caller sent, if there is such a group and they are its host or a member. */
    public UUID asHostOrMember(String id, @Nullable Player player) {
        UUID group = existing(id).id();
        checkAdmits(group, player);
        return group;
    }

    /** The id that a caller sent, if there is such a group and they are its host. */
    public UUID asHost(String id, @Nullable Player player) {
        return hosted(id, Player.required(player)).id();
    }

    Group hosted(String id, Player player) {
        Group group = existing(id);
        if (!group.isHostedBy(player)) {
            throw Problem.FORBIDDEN.because("Only the group's host can do this.");
        }
        return group;
    }

    Group existing(String id) {
        return Ids.parse(id).flatMap(this::find).orElseThrow(GroupAccess::noSuchGroup);
    }

    static Refusal noSuchGroup() {
        return Problem.NOT_FOUND.because("No group has this id. Ask its host for the link.");
    }

    Optional<Group> find(UUID id) {
        return Optional.ofNullable(entities.find(Group.class, id)).filter(group -> !group.isDeleted());
    }
}
