package parlour.platform.start;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DataObjectPropertyName;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.stereotype.Component;
import parlour.platform.storage.CannotStart;

/**
 * Stops the start, before anything is stored, at a setting that was meant for Parlour and that nothing reads. Spring
 * Boot's own check of unknown fields sees neither the environment nor records that share a prefix.
 */
@Component
public class MisspeltSettings implements BeanFactoryPostProcessor {
    private static final String PREFIX = "parlour";
    private static final int SLIPS_OF_THE_HAND = 2;

    /** Those that are read without a record. */
    private static final Set<String> OTHERS = Set.of("parlour.mcp.allowed-origins", "parlour.fast-start");

    @Override
    public void postProcessBeanFactory(ConfigurableListableBeanFactory beans) {
        // The name of a settings bean begins with its prefix.
        Stream<String> ofRecords = Stream.of(beans.getBeanDefinitionNames())
                .filter(bean -> bean.startsWith(PREFIX))
                .<Class<?>>map(bean -> requireNonNull(beans.getType(bean, false)))
                .filter(type -> type.isAnnotationPresent(ConfigurationProperties.class))
                .flatMap(type -> namesIn(
                        type.getAnnotation(ConfigurationProperties.class).value(), type));
        Set<String> known = Stream.concat(ofRecords, OTHERS.stream()).collect(toSet());
        for (PropertySource<?> source :
                beans.getBean(ConfigurableEnvironment.class).getPropertySources()) {
            if (source instanceof EnumerablePropertySource<?> given) {
                Stream.of(given.getPropertyNames()).forEach(name -> check(name, given, known));
            }
        }
    }

    static void check(String name, PropertySource<?> source, Set<String> known) {
        String plain = plain(name);
        if (!plain.startsWith(PREFIX.substring(0, 1))
                || known.stream().anyMatch(setting -> plain(setting).equals(plain))) {
            return;
        }
        String nearest = known.stream()
                .min(comparingInt(setting -> distance(setting, plain)))
                .orElseThrow();
        // Other programs set variables that begin with PARLOUR_ too: Kubernetes does, for a service of that name.
        boolean hasPrefix = name.startsWith(PREFIX + ".") && !(source instanceof SystemEnvironmentPropertySource);
        if (hasPrefix || distance(nearest, plain) <= SLIPS_OF_THE_HAND) {
            throw new CannotStart(
                    "There is no setting " + name + ".",
                    "The nearest is " + nearest + ". --help lists the usual ones.");
        }
    }

    private static Stream<String> namesIn(String prefix, Class<?> type) {
        return type.isRecord()
                ? Stream.of(type.getRecordComponents())
                        .flatMap(part -> namesIn(
                                prefix + "." + DataObjectPropertyName.toDashedForm(part.getName()), part.getType()))
                : Stream.of(prefix);
    }

    private static int distance(String setting, String plain) {
        return LevenshteinDistance.getDefaultInstance().apply(plain(setting), plain);
    }

    /** Spring reads a name in any case, with any separators, and with an index for a list. */
    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    }
}
