package parlour.people.account;

import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import parlour.people.names.Name;
import parlour.people.names.NameSkeletons;
import parlour.platform.storage.write.Transaction;

/** Keeps a new name from passing for one that is in use. */
@Component
class NameLooks {
    /** A name that shares its looks more often than this is taken, whatever the others are. */
    private static final int MAX_COMPARED = 300;

    private record Use(UUID look, long twin, @Nullable String name) {}

    private final EntityManager entities;

    NameLooks(EntityManager entities) {
        this.entities = entities;
    }

    /**
     * The keys under which this name can be added, or nothing if it passes for another's. Two look-alikes that race each
     * other get the same key, so only one of them is stored.
     */
    Optional<List<NameLook.Key>> claim(Name name, @Nullable UUID group, long ownId) {
        List<UUID> looks = NameSkeletons.of(name.text(), group);
        List<Use> uses = entities.createQuery("""
                        select n.key.look, n.key.twin, a.name from NameLook n left join Account a on a.id = n.playerId
                        where n.key.look in :looks and n.playerId <> :id""", Use.class)
                .setParameter("looks", looks)
                .setParameter("id", ownId)
                .setMaxResults(MAX_COMPARED)
                .getResultList();
        boolean taken = uses.size() == MAX_COMPARED
                || uses.stream()
                        .anyMatch(use ->
                                use.name() != null && NameSkeletons.passForEachOther(name, new Name(use.name())));
        return taken
                ? Optional.empty()
                : Optional.of(looks.stream()
                        .map(look -> new NameLook.Key(look, nextTwin(look, uses)))
                        .toList());
    }

    /** A host may give a member any name, another's too. */
    static List<NameLook.Key> givenByHost(Player member) {
        return NameSkeletons.of(member.name(), member.groupId()).stream()
                .map(look -> new NameLook.Key(look, member.id()))
                .toList();
    }

    void add(Transaction tx, long playerId, List<NameLook.Key> keys) {
        keys.forEach(key -> tx.insert(new NameLook(key, playerId)));
    }

    /** The command must have locked the player. */
    void replace(Transaction tx, long playerId, List<NameLook.Key> keys) {
        tx.execute("delete from NameLook where playerId = ?1", playerId);
        add(tx, playerId, keys);
    }

    private static long nextTwin(UUID look, List<Use> uses) {
        return uses.stream()
                        .filter(use -> use.look().equals(look))
                        .mapToLong(Use::twin)
                        .reduce(1, Math::min)
                - 1;
    }
}
