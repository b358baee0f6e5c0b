package parlour.platform.web.limits;

import io.github.bucket4j.Bandwidth;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

@ConfigurationProperties("parlour.rate-limit")
record RateLimitSettings(
        @DefaultValue("true") boolean enabled,
        @DefaultValue("1200000") long requestsPerMinute,
        @DefaultValue("1000") long signUpsPerHour,
        @DefaultValue("200") long challengesPerHour,
        @DefaultValue("250MB") DataSize storagePerHour) {

    Bandwidth of(Quota quota) {
        return switch (quota) {
            case REQUESTS -> allow(requestsPerMinute, Duration.ofMinutes(1));
            case SIGN_UPS -> allow(signUpsPerHour, Duration.ofHours(1));
            case CHALLENGES -> allow(challengesPerHour, Duration.ofHours(1));
        };
    }

    private static Bandwidth allow(long count, Duration window) {
        return Bandwidth.builder().capacity(count).refillGreedy(count, window).build();
    }
}
