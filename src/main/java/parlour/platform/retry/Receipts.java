package parlour.platform.retry;

import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import parlour.platform.problem.Outcome;
import parlour.platform.problem.Problem;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Purge;
import parlour.platform.storage.write.Transaction;

/** Makes it safe to send a creation again when its answer was lost. */
@Service
public class Receipts {
    private final Purge purge;
    private final EntityManager entities;
    private final Clock clock;

    Receipts(Purge purge, EntityManager entities, Clock clock) {
        this.purge = purge;
        this.entities = entities;
        this.clock = clock;
    }

    /** Creates something and gives its id. A retry gets that id again, and creates nothing. */
    public UUID once(Transaction tx, RetryKey key, Command<UUID> create) {
        return once(tx, key, create, UUID::toString, UUID::fromString);
    }

    /**
     * The same for an answer that is more than an id.
     *
     * @param describe what to store in order to find it again
     * @param findAgain finds it from that
     */
    public <T> T once(
            Transaction tx,
            RetryKey key,
            Command<T> create,
            Function<T, String> describe,
            Function<String, T> findAgain) {
        if (key.keyHash == null || key.requestHash == null) {
            return create.run(tx);
        }
        Instant now = clock.instant();
        Receipt earlier = tx.lock(Receipt.class, key.keyHash).orElse(null);
        if (earlier == null || !earlier.holdsAt(now)) {
            Outcome<T> created = tx.attempt(() -> create.run(tx));
            // No lock holds a receipt that is yet to be stored. So the same request may have been stored meanwhile, in
            // another transaction, and be the very cause of a refusal: it has taken the name, or ended the token.
            earlier = created.refusal() == null ? null : entities.find(Receipt.class, key.keyHash);
            if (earlier == null || !earlier.holdsAt(now)) {
                tx.save(new Receipt(
                        key.keyHash, key.requestHash, describe.apply(created.get()), now.plus(key.keptFor)));
                return created.get();
            }
        }
        if (!earlier.isFor(key.requestHash)) {
            throw Problem.KEY_REUSED.because("retry.key-reused").field(RetryKey.HEADER);
        }
        return findAgain.apply(earlier.created());
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void deleteExpired() {
        Instant now = clock.instant();
        // Looking first spares an idle service a write every minute.
        if (!entities.createQuery("select 1 from Receipt where expiresAt < :now", Integer.class)
                .setParameter("now", now)
                .setMaxResults(1)
                .getResultList()
                .isEmpty()) {
            purge.delete("receipt", "expires_at < ?1", now);
        }
    }
}
