package parlour.platform.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.AbstractEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class AheadOfTimeTest {

    @ParameterizedTest
    @CsvSource({
        "server.port,                       SERVER_PORT,                       true",
        "parlour.data-dir,                  PARLOUR_DATADIR,                   true",
        "parlour.rate-limit.enabled,        PARLOUR_RATE_LIMIT_ENABLED,        true",
        "spring.datasource.url,             SPRING_DATASOURCE_URL,             true",
        "logging.level.root,                LOGGING_LEVEL_ROOT,                true",
        "java.home,                         JAVA_HOME,                         true",
        "spring.profiles.active,            SPRING_PROFILES_ACTIVE,            false",
        "server.forward-headers-strategy,   SERVER_FORWARDHEADERSSTRATEGY,     false",
        "management.server.port,            MANAGEMENT_SERVER_PORT,            false",
        "springdoc.api-docs.enabled,        SPRINGDOC_APIDOCS_ENABLED,         false",
        "spring.aot.enabled,                spring_aot_enabled,                false"
    })
    void theBeansOfTheBuildSuitOnlySettingsThatCannotChangeThem(String name, String variable, boolean suits) {
        assertThat(suits(new MapPropertySource("commandLineArgs", Map.of(name, "x"))))
                .isEqualTo(suits);
        assertThat(suits(new SystemEnvironmentPropertySource(
                        StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME, Map.of(variable, "x"))))
                .isEqualTo(suits);
    }

    private static boolean suits(MapPropertySource given) {
        var environment = new AbstractEnvironment() {};
        environment.getPropertySources().addFirst(given);
        ConfigurationPropertySources.attach(environment);
        return AheadOfTime.suits(environment);
    }
}
