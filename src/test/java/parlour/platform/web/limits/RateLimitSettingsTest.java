package parlour.platform.web.limits;

import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;

import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

class RateLimitSettingsTest {

    @Test
    void switchedOffTheLimitsNeitherRefuseNorAddHeaders() {
        var settings = new MapConfigurationPropertySource(
                Map.of("parlour.rate-limit.enabled", "false", "parlour.rate-limit.requests-per-minute", "1"));
        var limits = new RateLimits(new Binder(settings).bindOrCreate("parlour.rate-limit", RateLimitSettings.class));
        HttpServletResponse response = mock();

        limits.charge(Quota.REQUESTS, "caller", 1, response);
        limits.charge(Quota.REQUESTS, "caller", 1, response);

        verifyNoInteractions(response);
    }
}
