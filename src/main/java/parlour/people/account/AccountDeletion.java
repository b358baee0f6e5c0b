package parlour.people.account;

import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.UUID;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import parlour.platform.storage.write.Deletion;
import parlour.platform.storage.write.Deletions;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Purge;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;

/** Deletes players and members, with all that is theirs. Their ways in end first, so that they can add nothing more. */
@Service
public class AccountDeletion implements Deletion<Long> {
    private static final int AT_ONCE = 100;

    private final EntityManager entities;
    private final TokenHolders holders;
    private final Deletions deletions;
    private final Purge purge;
    private final Writer writer;
    private final ApplicationEventPublisher events;

    AccountDeletion(
            EntityManager entities,
            TokenHolders holders,
            Deletions deletions,
            Purge purge,
            Writer writer,
            ApplicationEventPublisher events) {
        this.entities = entities;
        this.holders = holders;
        this.deletions = deletions;
        this.purge = purge;
        this.writer = writer;
        this.events = events;
    }

    public void delete(Player player) {
        deletions.delete(
                this,
                player.id(),
                () -> holders.change(() -> writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> shutOut(tx, player.id()))));
    }

    /** For a group that takes no more members: neither their own tokens nor their host's act for them any longer. */
    public void shutOutMembersOf(UUID group) {
        holders.change(() -> {
            writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> tellHost(tx, "group_id = ?1", group));
            purge.delete("token", "player_id in (select id from player where group_id = ?1)", group);
        });
    }

    public void clearAwayMembersOf(UUID group) {
        List<Long> some;
        do {
            some = ids("group_id = ?1 fetch first " + AT_ONCE + " rows only", group);
            clearAway(some);
        } while (some.size() == AT_ONCE);
    }

    @Override
    public List<Long> unfinished() {
        return ids("name_key is null and member_key is null");
    }

    @Override
    public void clearAway(Long id) {
        clearAway(List.of(id));
    }

    /** With neither of its keys, an {@link Account} is found by no query, and its name is free. */
    private static void shutOut(Transaction tx, long id) {
        tellHost(tx, "id = ?1", id);
        tx.executeSql("update player set name_key = null, member_key = null where id = ?1", id);
        tx.executeSql("delete from token where player_id = ?1", id);
        tx.executeSql("delete from name_look where player_id = ?1", id);
    }

    /** Every instance then forgets whom the host of these members has acted as. */
    private static void tellHost(Transaction tx, String members, Object value) {
        tx.executeSql("""
                update player set members_version = members_version + 1
                where id = (select host_id from player where %s fetch first row only)""".formatted(members), value);
    }

    private void clearAway(List<Long> ids) {
        if (!ids.isEmpty()) {
            events.publishEvent(new PlayerLeaving(ids));
            // The schema cascades this to all that the players still have.
            writer.run(Payer.NOBODY, Scope.BULK, tx -> tx.executeSql("delete from player where id in (?1)", ids));
        }
    }

    private List<Long> ids(String condition, Object... values) {
        var query = entities.createNativeQuery("select id from player where " + condition, Long.class);
        for (int i = 0; i < values.length; i++) {
            query.setParameter(i + 1, values[i]);
        }
        List<?> found = query.getResultList();
        return found.stream().map(Long.class::cast).toList();
    }
}
