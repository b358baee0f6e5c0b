package parlour.people.account;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.TimeMeter;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import parlour.platform.problem.Problem;

/**
 * Slows the guessing of a password or pin. Wrong tries are counted for each address apart, so that a stranger uses up
 * only their own and the owner still gets in from anywhere else.
 */
@Component
class WrongTries {
    private static final int AT_ONCE = 10;
    private static final Duration THEN_ONE_EVERY = Duration.ofMinutes(1);

    private record Guesser(String target, String address) {}

    private final LoadingCache<Guesser, Bucket> buckets;

    WrongTries(Clock clock) {
        var time = new TimeMeter() {
            @Override
            public long currentTimeNanos() {
                return TimeUnit.MILLISECONDS.toNanos(clock.millis());
            }

            @Override
            public boolean isWallClockBased() {
                return true;
            }
        };
        buckets = Caffeine.newBuilder()
                .maximumSize(50_000)
                .expireAfterAccess(THEN_ONE_EVERY.multipliedBy(AT_ONCE))
                .build(guesser -> Bucket.builder()
                        .withCustomTimePrecision(time)
                        .addLimit(limit -> limit.capacity(AT_ONCE).refillGreedy(1, THEN_ONE_EVERY))
                        .build());
    }

    /** The try is counted before it is checked, so that many at once gain nothing, and given back unless it was wrong. */
    <T> Optional<T> attempt(String target, Caller caller, Supplier<Optional<T>> check) {
        Bucket bucket = buckets.get(new Guesser(target, caller.address()));
        ConsumptionProbe probe = bucket.tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            long wait = TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill() - 1) + 1;
            throw Problem.RATE_LIMITED
                    .because("Too many wrong tries for this name. Try again in " + wait + " s.")
                    .retryAfter(wait);
        }
        boolean wrong = false;
        try {
            Optional<T> found = check.get();
            wrong = found.isEmpty();
            return found;
        } finally {
            if (!wrong) {
                bucket.addTokens(1);
            }
        }
    }
}
