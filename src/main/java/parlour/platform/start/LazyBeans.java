package parlour.platform.start;

import java.util.Set;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.LazyInitializationExcludeFilter;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * The exceptions to {@code spring.main.lazy-initialization}, which makes beans on first use so that a first game does
 * not wait for Swagger UI, MCP or the coach. Spring Boot itself excepts beans with a {@code @Scheduled} method.
 */
@Configuration(proxyBeanMethods = false)
class LazyBeans {

    private static final Set<String> EAGER_PACKAGES =
            Set.of("parlour.platform.storage", "parlour.platform.storage.write", "parlour.platform.web.limits");

    /** What can fail on an operator's data or settings is made at the start, where failing is clear. */
    @Bean
    static LazyInitializationExcludeFilter failEarly() {
        return (name, definition, type) -> EAGER_PACKAGES.contains(type.getPackageName())
                || (type.isAnnotationPresent(ConfigurationProperties.class)
                        && type.getName().startsWith("parlour."));
    }

    /**
     * While a factory bean is not made, a search for beans by type takes two of Spring's locks, in the opposite order
     * to a thread that is making a bean. Two early requests could then wait for each other for ever. This makes the
     * factories, but not their products.
     */
    @Bean
    static SmartInitializingSingleton makeFactoryBeans(ListableBeanFactory beans) {
        return () -> beans.getBeansOfType(FactoryBean.class);
    }
}
