package parlour.people.account;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import parlour.platform.problem.Problem;
import parlour.platform.storage.Database;
import parlour.platform.work.WorkQueue;

/**
 * Finds a token's player, and remembers the answer for a while. Another instance cannot be told to forget, so on a
 * shared database that while is short, and whoever ends a token waits it out before they answer.
 */
@Component
public class TokenHolders {
    private static final Duration ON_OWN_DATABASE = Duration.ofSeconds(10);
    private static final Duration ON_SHARED_DATABASE = Duration.ofMillis(250);

    /** @param askedAt when the query began, by {@link System#nanoTime} */
    private record Answer(TokenHolder holder, long askedAt) {}

    private final Cache<String, Answer> byHash =
            Caffeine.newBuilder().maximumSize(20_000).build();

    /** Bounds the request threads that are waiting an old answer out. */
    private final WorkQueue sleepers = new WorkQueue("limit.busy-with-accounts", 30, 30) {};

    private final Accounts accounts;
    private final boolean shared;
    private final Duration trustedFor;

    /** No answer to a query that began before this is trusted. */
    private volatile long forgottenAt = System.nanoTime();

    TokenHolders(@Lazy Accounts accounts, Database database) {
        this.accounts = accounts;
        shared = !database.isExclusive();
        trustedFor = shared ? ON_SHARED_DATABASE : ON_OWN_DATABASE;
    }

    public Optional<TokenHolder> of(String token) {
        String hash = Tokens.hash(token);
        long now = System.nanoTime();
        Answer known = byHash.getIfPresent(hash);
        if (known != null && known.askedAt() - forgottenAt > 0 && now - known.askedAt() < trustedFor.toNanos()) {
            return Optional.of(known.holder());
        }
        Optional<TokenHolder> holder = accounts.findByTokenHash(hash).map(Account::holder);
        holder.ifPresent(found -> byHash.put(hash, new Answer(found, now)));
        return holder;
    }

    public void change(Runnable write) {
        changing(() -> {
            write.run();
            return true;
        });
    }

    /** Makes a write that ends a token or changes its player, and returns once no instance goes by the old state. */
    public <T> T changing(Supplier<T> write) {
        try {
            return shared ? sleepers.run(() -> waitedOut(write.get())) : write.get();
        } finally {
            forgottenAt = System.nanoTime();
        }
    }

    private <T> T waitedOut(T result) {
        try {
            Thread.sleep(trustedFor.toMillis());
            return result;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Problem.UNAVAILABLE.because("token.saved-at-shutdown");
        }
    }
}
