package parlour.contest.challenge;

import jakarta.persistence.EntityManager;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import parlour.people.account.Player;
import parlour.people.account.PlayerLeaving;
import parlour.people.account.Players;
import parlour.people.group.GroupDeleting;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Purge;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;
import parlour.platform.text.Quote;

/** Deletes challenges, and players from them, a little at a time. Everyone keeps the games that they played. */
@Component
class ChallengeRemoval {
    private final EntityManager entities;

    private final Entries entries;
    private final Players players;
    private final Writer writer;
    private final Purge purge;

    ChallengeRemoval(EntityManager entities, @Lazy Entries entries, Players players, Writer writer, Purge purge) {

        this.entries = entries;
        this.players = players;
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
            tx.lockEntity(Challenge.class, challenge).ifPresent(Challenge::markDeleted);
            tx.publish(new ChallengeChanged(challenge));
        });
        deletePlay("challenge_id = ?1", challenge);
        writer.run(Payer.NOBODY, Scope.BULK, tx -> tx.execute("delete from Challenge where id = ?1", challenge));
    }

    /** Their attempts go last. If a crash leaves some, removing the player again by their handle deletes those. */
    void removePlayer(UUID challenge, String name, Player creator) {
        var key = new Entry.Key(challenge, GridRow.playerOf(name).orElseGet(() -> called(challenge, name, creator)));
        String attempts = "challenge_id = ?1 and player_id = " + key.playerId();
        writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
            Entry entry = tx.lock(Entry.class, key).orElseThrow(() -> noSuchPlayer(name));
            entry.remove();
            tx.update(entry);
            tx.publish(new ChallengeChanged(challenge));
        });
        purge.delete("challenge_attempt", attempts, challenge);
    }

    private long called(UUID challenge, String name, Player creator) {
        String typed = Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
        // Only names that the creator is shown count, or trying names would tell who a hidden member is.
        List<Long> found = players.namesOf(entries.called(challenge, typed), creator).entrySet().stream()
                .filter(shown -> shown.getValue().equalsIgnoreCase(typed))
                .map(Map.Entry::getKey)
                .toList();
        if (found.size() > 1) {
            throw Problem.INVALID_REQUEST
                    .because("challenge.name-ambiguous")
                    .field("name")
                    .with("name", Quote.of(name));
        }
        return found.stream().findAny().orElseThrow(() -> noSuchPlayer(name));
    }

    private static Refusal noSuchPlayer(String name) {
        return Problem.NOT_FOUND
                .because("challenge.no-such-player")
                .field("name")
                .with("name", Quote.of(name));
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
