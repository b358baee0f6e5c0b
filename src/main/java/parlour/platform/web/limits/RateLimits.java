package parlour.platform.web.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import jakarta.servlet.http.HttpServletResponse;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;

/** A token bucket for each caller and quota, in this instance's memory. */
@Component
public class RateLimits {

    static final int MAX_CALLERS = 50_000;

    private final Map<Quota, Limit> limits = new EnumMap<>(Quota.class);

    RateLimits(RateLimitSettings settings) {
        if (settings.enabled()) {
            for (Quota quota : Quota.values()) {
                limits.put(quota, new Limit(quota, settings.of(quota)));
            }
        }
    }

    /** Counts requests, says in the headers what is left, and refuses when nothing is. */
    public void charge(Quota quota, Object caller, int count, HttpServletResponse response) {
        Limit limit = limits.get(quota);
        if (limit != null && count > 0) {
            limit.charge(caller, count, response);
        }
    }

    static Refusal tooMuch(String what, long nanosToWait) {
        long wait = seconds(nanosToWait);
        return Problem.RATE_LIMITED
                .because(what + " Try again in " + wait + " s.")
                .retryAfter(wait);
    }

    /** Rounded up, so that a caller who waits this long is let in. */
    private static long seconds(long nanos) {
        return -Math.floorDiv(-nanos, TimeUnit.SECONDS.toNanos(1));
    }

    private static final class Limit {

        private final String name;
        private final String policy;
        private final long capacity;
        private final LoadingCache<Object, Bucket> buckets;

        Limit(Quota quota, Bandwidth bandwidth) {
            name = '"' + quota.name().toLowerCase(Locale.ROOT).replace('_', '-') + '"';
            capacity = bandwidth.getCapacity();
            policy = name + ";q=" + capacity + ";w=" + seconds(bandwidth.getRefillPeriodNanos());
            buckets = Caffeine.newBuilder()
                    .maximumSize(MAX_CALLERS)
                    .build(caller -> Bucket.builder().addLimit(bandwidth).build());
        }

        void charge(Object caller, int count, HttpServletResponse response) {
            if (count > capacity) {
                throw Problem.INVALID_REQUEST.because(
                        "This service allows " + capacity + " " + name + " at once. Send a smaller batch.");
            }
            ConsumptionProbe probe = buckets.get(caller).tryConsumeAndReturnRemaining(count);
            long wait = seconds(probe.isConsumed() ? probe.getNanosToWaitForReset() : probe.getNanosToWaitForRefill());
            response.setHeader("RateLimit-Policy", policy);
            response.setHeader("RateLimit", name + ";r=" + probe.getRemainingTokens() + ";t=" + wait);
            if (!probe.isConsumed()) {
                throw tooMuch("Too many " + name + ".", probe.getNanosToWaitForRefill());
            }
        }
    }
}
