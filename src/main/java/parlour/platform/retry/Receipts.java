package parlour.platform.retry;

import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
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

    /**
     * Creates something, unless this request has done so before.
     *
     * @param describe what to store in order to find it again, such as its id
     * @param findAgain finds it from that
     */
    public <T> T once(
            Transaction tx,
            Creation creation,
            Command<T> create,
            Function<T, String> describe,
            Function<String, T> findAgain) {
        UUID key = creation.keyHash();
        UUID request = creation.requestHash();
        if (key == null || request == null) {
            return create.run(tx);
        }
        Instant now = clock.instant();
        Receipt earlier =
                tx.lock(Receipt.class, key).filter(found -> found.holdsAt(now)).orElse(null);
        if (earlier == null) {
            T created = create.run(tx);
            tx.save(new Receipt(key, request, describe.apply(created), now.plus(creation.keptFor())));
            return created;
        }
        if (!earlier.isFor(request)) {
            throw Problem.KEY_REUSED.because("This Idempotency-Key was used for another request. Send a new key.");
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
