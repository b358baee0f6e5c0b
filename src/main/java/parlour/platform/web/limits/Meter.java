package parlour.platform.web.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import jakarta.servlet.http.HttpServletResponse;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;

/** One quota's token bucket for each caller, in this instance's memory. */
final class Meter {
    static final int MAX_CALLERS = 50_000;

    private final Quota quota;
    private final String name;
    private final String policy;
    private final long capacity;
    private final LoadingCache<Object, Bucket> buckets;

    Meter(Quota quota, Bandwidth bandwidth) {
        this.quota = quota;
        name = '"' + quota.label() + '"';
        capacity = bandwidth.getCapacity();
        policy = name + ";q=" + capacity + ";w=" + seconds(bandwidth.getRefillPeriodNanos());
        buckets = Caffeine.newBuilder()
                .maximumSize(MAX_CALLERS)
                .build(_ -> Bucket.builder().addLimit(bandwidth).build());
    }

    /** Counts so many, or refuses. The response, if there is one, is told what is left. */
    void take(Object caller, int count, @Nullable HttpServletResponse response) {
        if (count > capacity) {
            throw Problem.INVALID_REQUEST.because("limit.batch-too-large").with("max", capacity);
        }
        Bucket bucket = buckets.get(caller);
        ConsumptionProbe probe = bucket.tryConsumeAndReturnRemaining(count);
        long left = probe.getRemainingTokens();
        long wait = probe.isConsumed() ? secondsUntil(left + 1, bucket) : seconds(probe.getNanosToWaitForRefill());
        if (response != null) {
            announce(left, wait, response);
        }
        if (!probe.isConsumed()) {
            throw usedUp(wait);
        }
    }

    /** Tells what will be left if this request turns out to count. */
    void forecast(Object caller, HttpServletResponse response) {
        Bucket bucket = buckets.get(caller);
        long available = Math.max(0, bucket.getAvailableTokens());
        announce(Math.max(0, available - 1), secondsUntil(available + 1, bucket), response);
    }

    void requireSome(Object caller) {
        Bucket bucket = buckets.get(caller);
        if (bucket.getAvailableTokens() < 1) {
            throw usedUp(secondsUntil(1, bucket));
        }
    }

    /** For what has been done already. It may leave a debt. */
    void takeAnyway(Object caller) {
        buckets.get(caller).consumeIgnoringRateLimits(1);
    }

    void giveBack(Object caller) {
        buckets.get(caller).addTokens(1);
    }

    /** In the IETF's draft, {@code t} is the time until there is more, and not until the bucket is full. */
    private void announce(long left, long secondsUntilMore, HttpServletResponse response) {
        response.setHeader("RateLimit-Policy", policy);
        response.setHeader("RateLimit", name + ";r=" + left + ";t=" + secondsUntilMore);
    }

    private long secondsUntil(long tokens, Bucket bucket) {
        return seconds(
                bucket.estimateAbilityToConsume(Math.min(tokens, capacity)).getNanosToWaitForRefill());
    }

    private Refusal usedUp(long seconds) {
        return Problem.RATE_LIMITED
                .because("limit.too-many." + quota.label())
                .with("seconds", seconds)
                .retryAfter(seconds);
    }

    /** Rounded up, so that a caller who waits this long is let in. */
    private static long seconds(long nanos) {
        return Math.max(1, Math.ceilDiv(nanos, TimeUnit.SECONDS.toNanos(1)));
    }
}
