package parlour.platform.web.limits;

import io.github.bucket4j.Bandwidth;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import parlour.platform.storage.CannotStart;

@ConfigurationProperties("parlour.rate-limit")
record RateLimitSettings(
        @DefaultValue("true") boolean enabled,
        @DefaultValue("1200000") long requestsPerMinute,
        @DefaultValue("1000") long signUpsPerHour,
        @DefaultValue("5000") long guestsPerHour,
        @DefaultValue("200") long challengesPerHour,
        @DefaultValue("60") long wrongCodesPerMinute,
        @DefaultValue("250MB") DataSize storagePerHour) {

    /** More than any service can use, and still a rate that a bucket can count. */
    private static final long MAX_A_SECOND = 500_000_000;

    Bandwidth of(Quota quota) {
        return switch (quota) {
            case REQUESTS -> allow("requests-per-minute", requestsPerMinute, Duration.ofMinutes(1));
            case SIGN_UPS -> allow("sign-ups-per-hour", signUpsPerHour, Duration.ofHours(1));
            case GUESTS -> allow("guests-per-hour", guestsPerHour, Duration.ofHours(1));
            case CHALLENGES -> allow("challenges-per-hour", challengesPerHour, Duration.ofHours(1));
            case WRONG_CODES -> allow("wrong-codes-per-minute", wrongCodesPerMinute, Duration.ofMinutes(1));
        };
    }

    long bytesPerHour() {
        return allow("storage-per-hour", storagePerHour.toBytes(), Duration.ofHours(1))
                .getCapacity();
    }

    private static Bandwidth allow(String setting, long count, Duration window) {
        if (count < 1) {
            throw new CannotStart(
                    "parlour.rate-limit.%s is %d, and must be at least 1.".formatted(setting, count),
                    "Raise it. parlour.rate-limit.enabled=false lifts the limits, and parlour.sign-up=operator closes sign-up.");
        }
        long capacity = Math.min(count, MAX_A_SECOND * window.toSeconds());
        return Bandwidth.builder()
                .capacity(capacity)
                .refillGreedy(capacity, window)
                .build();
    }
}
