package parlour.start;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.AutoConfigurationImportFilter;
import org.springframework.boot.autoconfigure.AutoConfigurationMetadata;
import org.springframework.context.EnvironmentAware;
import org.springframework.core.env.Environment;

/** Leaves out what the starters bring and the service does not use. Even switched off, each slows the start. */
public final class UnusedAutoConfigurations implements AutoConfigurationImportFilter, EnvironmentAware {

    /** Every actuator endpoint but health, and integrations with nothing to integrate. */
    private static final Pattern UNUSED = Pattern.compile(String.join(
            "|",
            "\\.actuate\\.autoconfigure\\.(?!endpoint\\.|web\\.server\\.)",
            "\\.actuate\\.web\\.(exchanges|mappings)\\.",
            "FlywayEndpoint|Jackson2|Jmx|Jndi|Jta|XADataSource|JdbcClient|JdbcTemplate",
            "\\.(Aop|DataWeb|PersistenceExceptionTranslation|Transaction)AutoConfiguration",
            "SpringDoc(Pageable|Sort)|ProjectInfo"));

    private static final Pattern METRICS = Pattern.compile("\\.metrics\\.|Observation");

    private boolean measuring;

    @Override
    public void setEnvironment(Environment environment) {
        measuring = environment.matchesProfiles("metrics");
    }

    @Override
    public boolean[] match(@Nullable String[] configurations, AutoConfigurationMetadata metadata) {
        boolean[] wanted = new boolean[configurations.length];
        for (int i = 0; i < wanted.length; i++) {
            String name = configurations[i];
            wanted[i] = name == null || isUsed(name);
        }
        return wanted;
    }

    private boolean isUsed(String name) {
        return !UNUSED.matcher(name).find()
                && (measuring || !METRICS.matcher(name).find());
    }
}
