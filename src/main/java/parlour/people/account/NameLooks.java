package parlour.people.account;

import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import parlour.people.names.Name;
import parlour.people.names.NameSkeletons;
import parlour.platform.storage.write.Transaction;

/** Who has a name that looks like a given one. */
@Component
class NameLooks {
    private final EntityManager entities;

    NameLooks(EntityManager entities) {
        this.entities = entities;
    }

    boolean isTaken(Name name, @Nullable UUID group) {
        return isTakenByOthers(name, group, 0);
    }

    boolean isTakenByOthers(Name name, @Nullable UUID group, long playerId) {
        return !entities.createQuery(
                        "select 1 from NameLook where key.look in :looks and playerId <> :id", Integer.class)
                .setParameter("looks", NameSkeletons.of(name.text(), group))
                .setParameter("id", playerId)
                .setMaxResults(1)
                .getResultList()
                .isEmpty();
    }

    /** The first few members of that name who have a pin, or with {@code pinned} false any of them. */
    List<Account> members(String name, UUID group, boolean pinned, int limit) {
        return entities.createQuery("""
                        select distinct a from NameLook n left join Account a on a.id = n.playerId
                        where n.key.look in :looks and (a.secretHash is not null or :pinned = false)
                        order by a.id""", Account.class)
                .setParameter("looks", NameSkeletons.of(name, group))
                .setParameter("pinned", pinned)
                .setMaxResults(limit)
                .getResultList();
    }

    void add(Transaction tx, Player player, boolean mayRepeat) {
        for (UUID look : NameSkeletons.of(player.name(), player.groupId())) {
            tx.insert(new NameLook(new NameLook.Key(look, mayRepeat ? player.id() : 0), player.id()));
        }
    }

    /** The command must have locked the player. */
    void replace(Transaction tx, Player renamed, boolean mayRepeat) {
        tx.execute("delete from NameLook where playerId = ?1", renamed.id());
        add(tx, renamed, mayRepeat);
    }
}
