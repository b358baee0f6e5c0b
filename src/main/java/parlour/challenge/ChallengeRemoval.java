package parlour.challenge;

import jakarta.persistence.EntityManager;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import parlour.player.PlayerLeaving;
import parlour.storage.Purge;
import parlour.storage.Scope;
import parlour.storage.Writer;

/** Deletes challenges, and players from them, a little at a time. Everyone keeps the games that they played. */
@Component
class ChallengeRemoval {
    private final EntityManager entities;
    private final Writer writer;
    private final Purge purge;

    ChallengeRemoval(EntityManager entities, Writer writer, Purge purge) {
        this.entities = entities;
        this.writer = writer;
        this.purge = purge;
    }

    @EventListener
    void removeTracesOf(PlayerLeaving leaving) {
        entities.createQuery("select id from Challenge where creatorId in :players", UUID.class)
                .setParameter("players", leaving.ids())
                .getResultList()
                .forEach(this::delete);
        deletePlay("player_id in (?1)", leaving.ids());
    }

    /** Finishes the deletions that a crash cut short. */
    @Scheduled(initialDelay = 1, fixedDelay = 24, timeUnit = TimeUnit.HOURS)
    void finishDeletions() {
        entities.createQuery("select id from Challenge where deleted", UUID.class)
                .getResultList()
                .forEach(this::delete);
    }

    private void delete(UUID challenge) {
        execute("update Challenge set deleted = true where id = :id", challenge);
        deletePlay("challenge_id = ?1", challenge);
        execute("delete from Challenge where id = :id", challenge);
    }

    /** Entries go first, because a round that ends meanwhile updates its attempt only while it finds its entry. */
    private void deletePlay(String condition, Object value) {
        purge.delete("challenge_entry", condition, value);
        purge.delete("challenge_attempt", condition, value);
    }

    private void execute(String statement, UUID id) {
        writer.write(
                Scope.BULK,
                () -> entities.createQuery(statement).setParameter("id", id).executeUpdate());
    }
}
