package parlour.platform.web.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import parlour.platform.problem.Problem;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.SpaceLimit;

/**
 * Bounds what one address can add to the disk in any hour, however many names it takes. A school is one address, so that
 * bound has three parts: one for strangers, one that those with a token share, and a reserve. Each account may take only
 * a modest allowance from the reserve, so whoever uses up a shared part stops no classmate.
 */
@Component
class StorageQuota implements SpaceLimit {
    private static final double STRANGERS = 0.4;
    private static final double ACCOUNTS = 0.4;
    private static final double RESERVE = 0.2;

    /** Some sixty games. Under a small quota it is less, so that the reserve still serves a class. */
    private static final long ALLOWANCE = 200_000;

    private static final int CLASS_SIZE = 40;
    private static final int BYTES_FOR_A_ROW = 1000;

    private record Parts(Share strangers, Share accounts, Share reserve) {}

    private final boolean enabled;
    private final LoadingCache<String, Parts> byAddress;
    private final LoadingCache<Long, Share> allowances;

    StorageQuota(RateLimitSettings settings) {
        enabled = settings.enabled();
        long quota = enabled ? settings.bytesPerHour() : 0;
        byAddress = Caffeine.newBuilder()
                .maximumSize(Meter.MAX_CALLERS)
                .build(_ -> new Parts(
                        new Share(quota * STRANGERS), new Share(quota * ACCOUNTS), new Share(quota * RESERVE)));
        allowances = Caffeine.newBuilder()
                .maximumSize(Meter.MAX_CALLERS)
                .build(_ -> new Share(Math.min(ALLOWANCE, quota * RESERVE / CLASS_SIZE)));
    }

    @Override
    public void require(Payer payer, Scope scope) {
        boolean isMove = scope.isMove();
        Parts parts = partsOf(payer);
        if (parts == null) {
            return;
        }
        Long account = payer.accountId();
        long wait = account == null
                ? parts.strangers().nanosUntilOpen(isMove)
                : parts.accounts().nanosUntilOpen(isMove);
        if (wait > 0 && account != null && fitsAllowance(allowances.get(account), scope)) {
            wait = Math.min(wait, parts.reserve().nanosUntilOpen(isMove));
        }
        if (wait > 0) {
            long seconds = Math.ceilDiv(wait, TimeUnit.SECONDS.toNanos(1));
            throw Problem.RATE_LIMITED
                    .because("storage.share-used")
                    .with("seconds", seconds)
                    .retryAfter(seconds);
        }
    }

    /** The allowance is spent only when the shared part is empty, so that it is whole when it is needed. */
    @Override
    public void charge(Payer payer, long bytes) {
        Parts parts = partsOf(payer);
        Long account = payer.accountId();
        if (parts == null) {
            return;
        }
        if (account == null) {
            parts.strangers().take(bytes);
        } else if (parts.accounts().nanosUntilOpen(false) == 0) {
            parts.accounts().take(bytes);
        } else {
            allowances.get(account).take(bytes);
            parts.reserve().take(bytes);
        }
    }

    /** A large write must fit as a whole, or a few callers could empty the reserve with one each. */
    private static boolean fitsAllowance(Share allowance, Scope scope) {
        return allowance.left(scope.isMove()) > (scope.size() - 1L) * BYTES_FOR_A_ROW;
    }

    private @Nullable Parts partsOf(Payer payer) {
        String address = payer.address();
        return enabled && address != null ? byAddress.get(address) : null;
    }

    /** So many bytes in any hour: a full bucket, all of its refill, and the debt that moves may run up. */
    private static final class Share {
        private static final double BUCKET = 0.65;
        private static final double REFILL = 0.25;
        private static final double DEBT_FOR_MOVES = 0.1;

        private final Bucket bucket;
        private final long debt;

        Share(double bytesPerHour) {
            debt = (long) (bytesPerHour * DEBT_FOR_MOVES);
            bucket = Bucket.builder()
                    .addLimit(limit -> limit.capacity((long) Math.ceil(bytesPerHour * BUCKET))
                            .refillGreedy((long) Math.ceil(bytesPerHour * REFILL), Duration.ofHours(1)))
                    .build();
        }

        long left(boolean isMove) {
            return bucket.getAvailableTokens() + (isMove ? debt : 0);
        }

        long nanosUntilOpen(boolean isMove) {
            return left(isMove) > 0 ? 0 : bucket.estimateAbilityToConsume(1).getNanosToWaitForRefill();
        }

        /** What a write takes is known only once it has run, so the last one may leave a debt. */
        void take(long bytes) {
            if (bytes > 0) {
                bucket.consumeIgnoringRateLimits(bytes);
            }
        }
    }
}
