package parlour.contest.challenge.setting;

import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeChanged;
import parlour.contest.challenge.playing.ChallengeGuests;
import parlour.people.account.PlayerLeaving;
import parlour.people.group.GroupDeleting;
import parlour.platform.storage.write.Deletion;
import parlour.platform.storage.write.Deletions;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Purge;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;

/** Deletes challenges a little at a time. Everyone keeps the games that they played. */
@Component
class ChallengeDeletion implements Deletion<UUID> {
    private final EntityManager entities;
    private final ChallengeGuests guests;
    private final Deletions deletions;
    private final Writer writer;
    private final Purge purge;

    ChallengeDeletion(EntityManager entities, ChallengeGuests guests, Deletions deletions, Writer writer, Purge purge) {
        this.entities = entities;
        this.guests = guests;
        this.deletions = deletions;
        this.writer = writer;
        this.purge = purge;
    }

    void delete(UUID challenge) {
        deletions.delete(this, challenge, () -> markDeleted(challenge));
    }

    @EventListener
    void removeTracesOf(PlayerLeaving leaving) {
        deleteAll(idsWhere("creatorId", leaving.ids()));
        deletePlay("player_id in (?1)", leaving.ids());
    }

    @EventListener
    void deleteChallengesOf(GroupDeleting group) {
        deleteAll(idsWhere("groupId", List.of(group.groupId())));
    }

    @Override
    public List<UUID> unfinished() {
        return idsWhere("deleted", List.of(true));
    }

    @Override
    public void clearAway(UUID challenge) {
        deletePlay("challenge_id = ?1", challenge);
        Optional.ofNullable(entities.find(Challenge.class, challenge)).ifPresent(guests::deleteWith);
        writer.run(Payer.NOBODY, Scope.BULK, tx -> tx.execute("delete from Challenge where id = ?1", challenge));
    }

    /** A failure here must reach the deletion that these are a part of, so that it is resumed. */
    private void deleteAll(List<UUID> challenges) {
        challenges.forEach(this::markDeleted);
        challenges.forEach(this::clearAway);
    }

    /** The race before it then leads to the race after it. */
    private void markDeleted(UUID id) {
        writer.run(
                Payer.NOBODY,
                Scope.BULK,
                tx -> tx.lockEntity(Challenge.class, id).ifPresent(challenge -> {
                    challenge.markDeleted();
                    tx.execute(
                            "update Challenge set nextId = ?1 where joinCode = ?2 and nextId = ?3",
                            challenge.nextId(),
                            challenge.joinCode(),
                            id);
                    tx.publish(new ChallengeChanged(id));
                }));
    }

    private List<UUID> idsWhere(String field, List<?> values) {
        return entities.createQuery("select id from Challenge where " + field + " in :values", UUID.class)
                .setParameter("values", values)
                .getResultList();
    }

    /** Entries go first, because a round that ends meanwhile updates its attempt only while it finds its entry. */
    private void deletePlay(String condition, Object value) {
        purge.aheadOfCascade(List.of("challenge_entry", "challenge_attempt"), condition, value);
    }
}
