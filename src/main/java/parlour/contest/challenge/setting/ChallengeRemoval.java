package parlour.contest.challenge.setting;

import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeChanged;
import parlour.people.account.PlayerLeaving;
import parlour.people.group.GroupDeleting;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Purge;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;

/** Deletes challenges a little at a time. Everyone keeps the games that they played. */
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
        deleteAll("creatorId", leaving.ids());
        deletePlay("player_id in (?1)", leaving.ids());
    }

    @EventListener
    void deleteChallengesOf(GroupDeleting group) {
        deleteAll("groupId", List.of(group.groupId()));
    }

    /** Finishes the deletions that a crash cut short. */
    @Scheduled(initialDelay = 1, fixedDelay = 24, timeUnit = TimeUnit.HOURS)
    void finishDeletions() {
        deleteAll("deleted", List.of(true));
    }

    void delete(UUID challenge) {
        writer.run(Payer.NOBODY, Scope.BULK, tx -> {
            tx.lockEntity(Challenge.class, challenge).ifPresent(found -> {
                found.markDeleted();
                tx.execute(
                        "update Challenge set nextId = ?1 where joinCode = ?2 and nextId = ?3",
                        found.nextId(),
                        found.joinCode(),
                        challenge);
            });
            tx.publish(new ChallengeChanged(challenge));
        });
        deletePlay("challenge_id = ?1", challenge);
        writer.run(Payer.NOBODY, Scope.BULK, tx -> tx.execute("delete from Challenge where id = ?1", challenge));
    }

    private void deleteAll(String field, List<?> values) {
        entities.createQuery("select id from Challenge where " + field + " in :values", UUID.class)
                .setParameter("values", values)
                .getResultList()
                .forEach(this::delete);
    }

    /** Entries go first, because a round that ends meanwhile updates its attempt only while it finds its entry. */
    private void deletePlay(String condition, Object value) {
        purge.aheadOfCascade(List.of("challenge_entry", "challenge_attempt"), condition, value);
    }
}
