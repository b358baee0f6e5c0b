package parlour.platform.web.limits;

import jakarta.servlet.http.HttpServletResponse;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Counts what callers do against each {@link Quota}. */
@Component
public class RateLimits {
    private final Map<Quota, Meter> meters = new EnumMap<>(Quota.class);

    RateLimits(RateLimitSettings settings) {
        if (settings.enabled()) {
            for (Quota quota : Quota.values()) {
                meters.put(quota, new Meter(quota, settings.of(quota)));
            }
        }
    }

    /** Counts a request or refuses it, and says in the headers what is left. Only strangers share their address's count. */
    public Allowance admit(Quota quota, String address, @Nullable Long accountId, HttpServletResponse response) {
        var allowance = new Allowance(meters, quota, address, accountId == null ? address : accountId, response);
        allowance.admit();
        return allowance;
    }

    /**
     * Does work that counts only if it says so and then succeeds.
     *
     * @param work is handed the way to count itself, which may refuse. That counts once however often it is run, because
     *     the writer may repeat a command.
     */
    public <T> T counting(Quota quota, String address, Function<Runnable, T> work) {
        Meter meter = meters.get(quota);
        if (meter == null) {
            return work.apply(() -> {});
        }
        var counted = new AtomicBoolean();
        try {
            return work.apply(() -> {
                if (!counted.get()) {
                    meter.take(address, 1, null);
                    counted.set(true);
                }
            });
        } catch (RuntimeException failure) {
            if (counted.get()) {
                meter.giveBack(address);
            }
            throw failure;
        }
    }
}
