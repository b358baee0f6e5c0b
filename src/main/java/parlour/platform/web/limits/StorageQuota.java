package parlour.platform.web.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import org.springframework.stereotype.Component;
import parlour.platform.storage.write.Room;
import parlour.platform.work.Address;

/** Bounds what one address can add to the disk in any hour, however many names it takes. */
@Component
class StorageQuota implements Room.Source {
    private static final Duration HOUR = Duration.ofHours(1);

    // An hour can see a full bucket emptied, all of its refill, and the debt that moves may run up, so these add up to
    // 1.
    private static final double BUCKET = 0.65;
    private static final double REFILL = 0.25;
    private static final double DEBT_FOR_MOVES = 0.1;

    private static final Room UNLIMITED = isMove -> {};

    private final boolean enabled;
    private final long quota;
    private final LoadingCache<String, Room> rooms =
            Caffeine.newBuilder().maximumSize(RateLimits.MAX_CALLERS).build(address -> new OfAddress());

    StorageQuota(RateLimitSettings settings) {
        enabled = settings.enabled();
        quota = settings.storagePerHour().toBytes();
    }

    @Override
    public Room forCaller() {
        return enabled ? Address.ofCaller().map(rooms::get).orElse(UNLIMITED) : UNLIMITED;
    }

    private long share(double part) {
        return (long) (quota * part);
    }

    private final class OfAddress implements Room {
        private final Bucket bytes = Bucket.builder()
                .addLimit(limit -> limit.capacity(share(BUCKET)).refillGreedy(share(REFILL), HOUR))
                .build();

        @Override
        public void require(boolean isMove) {
            if (bytes.getAvailableTokens() <= (isMove ? -share(DEBT_FOR_MOVES) : 0)) {
                long wait = bytes.estimateAbilityToConsume(1).getNanosToWaitForRefill();
                throw RateLimits.tooMuch("Your address has stored its share for now.", wait);
            }
        }

        /** What a write takes is known only once it has run, so the last one may leave a debt. */
        @Override
        public void take(long taken) {
            if (taken > 0) {
                bytes.consumeIgnoringRateLimits(taken);
            }
        }
    }
}
