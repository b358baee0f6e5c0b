package parlour.platform.web.limits;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;

import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import parlour.people.account.Play;
import parlour.platform.storage.CannotStart;
import parlour.platform.storage.write.Scope;

class RateLimitSettingsTest {

    @Test
    void switchedOffTheLimitsNeitherRefuseNorAddHeaders() {
        var settings = new MapConfigurationPropertySource(
                Map.of("parlour.rate-limit.enabled", "false", "parlour.rate-limit.requests-per-minute", "1"));
        var limits = new RateLimits(new Binder(settings).bindOrCreate("parlour.rate-limit", RateLimitSettings.class));
        HttpServletResponse response = mock();

        limits.admit(Quota.REQUESTS, "192.0.2.1", null, response);
        limits.admit(Quota.REQUESTS, "192.0.2.1", null, response);

        verifyNoInteractions(response);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "requests-per-minute",
                "sign-ups-per-hour",
                "guests-per-hour",
                "challenges-per-hour",
                "wrong-codes-per-minute",
                "storage-per-hour"
            })
    void aLimitBelowOneStopsTheStartAndIsNamedWhileAnyHigherWorks(String setting) {
        for (String value : List.of("0", "-1")) {
            assertThatThrownBy(() -> start(setting, value))
                    .isInstanceOf(CannotStart.class)
                    .hasMessageContaining(setting + " is " + value);
        }
        start(setting, "1");
        start(setting, "9000000000000000000");
    }

    private static void start(String setting, String value) {
        RateLimitSettings settings = new Binder(new MapConfigurationPropertySource(Map.of("limit." + setting, value)))
                .bindOrCreate("limit", RateLimitSettings.class);
        new StorageQuota(settings).require(Play.STRANGER, Scope.SMALL);
        var limits = new RateLimits(settings);
        for (Quota quota : Quota.values()) {
            limits.admit(quota, quota.name(), null, mock());
        }
    }
}
