package parlour.platform.start;

import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.springframework.aot.AotDetector;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.event.ApplicationEnvironmentPreparedEvent;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.context.properties.source.IterableConfigurationPropertySource;
import org.springframework.context.ApplicationListener;
import org.springframework.context.aot.AbstractAotProcessor;
import org.springframework.core.SpringProperties;
import org.springframework.core.env.AbstractEnvironment;
import org.springframework.core.env.Environment;
import org.springframework.core.env.PropertySource;

/**
 * For {@code bin/fast-start}. The build works out which beans the default settings need, which spares a start that work.
 * Another setting can need other beans, so that result is used only when no setting that was given could change it.
 */
public final class AheadOfTime implements ApplicationListener<ApplicationEnvironmentPreparedEvent> {

    private static final List<ConfigurationPropertyName> CAN_CHANGE_BEANS =
            names("spring", "server", "management", "springdoc");

    private static final List<ConfigurationPropertyName> CANNOT = names(
            "server.port",
            "server.address",
            "spring.datasource.url",
            "spring.datasource.username",
            "spring.datasource.password",
            "spring.datasource.hikari",
            "spring.application.pid",
            "spring.application.version");

    private AheadOfTime() {}

    public static void applyTo(SpringApplication application) {
        if (Boolean.getBoolean(AbstractAotProcessor.AOT_PROCESSING)) {
            // With no variables, so that those of the build's machine do not end up in the jar.
            application.setEnvironment(new AbstractEnvironment() {});
        } else if (Boolean.getBoolean("parlour.fast-start")) {
            application.addListeners(new AheadOfTime());
        }
    }

    @Override
    public void onApplicationEvent(ApplicationEnvironmentPreparedEvent event) {
        if (suits(event.getEnvironment())) {
            SpringProperties.setFlag(AotDetector.AOT_ENABLED);
        }
    }

    static boolean suits(Environment environment) {
        return StreamSupport.stream(
                        ConfigurationPropertySources.get(environment).spliterator(), false)
                .filter(source -> !isDefaults(source))
                .flatMap(source ->
                        source instanceof IterableConfigurationPropertySource given ? given.stream() : Stream.empty())
                .noneMatch(name -> isAmong(CAN_CHANGE_BEANS, name) && !isAmong(CANNOT, name));
    }

    private static boolean isDefaults(ConfigurationPropertySource source) {
        return source.getUnderlyingSource() instanceof PropertySource<?> properties
                && properties.getName().startsWith("Config resource 'class path resource [");
    }

    private static boolean isAmong(List<ConfigurationPropertyName> prefixes, ConfigurationPropertyName name) {
        return prefixes.stream().anyMatch(prefix -> prefix.equals(name) || prefix.isAncestorOf(name));
    }

    private static List<ConfigurationPropertyName> names(String... names) {
        return Stream.of(names).map(ConfigurationPropertyName::of).toList();
    }
}
