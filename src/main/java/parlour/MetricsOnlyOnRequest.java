package parlour;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.AutoConfigurationImportFilter;
import org.springframework.boot.autoconfigure.AutoConfigurationMetadata;
import org.springframework.context.EnvironmentAware;
import org.springframework.core.env.Environment;

/** Leaves out metrics unless the {@code metrics} profile is on. Even switched off, they slow the start and each request. */
public final class MetricsOnlyOnRequest implements AutoConfigurationImportFilter, EnvironmentAware {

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
            wanted[i] = measuring || name == null || !METRICS.matcher(name).find();
        }
        return wanted;
    }
}
