package parlour.start;

import java.util.Set;
import org.springframework.boot.LazyInitializationExcludeFilter;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import parlour.storage.Writer;

/**
 * Beans are made on first use, so that a first game does not wait for Swagger, the coach or the queries of other
 * features. For that, the repositories that a game's services hold are injected as {@code @Lazy}. What can fail
 * on an operator's machine or settings is still made at the start, where failing is clear.
 */
@Configuration(proxyBeanMethods = false)
class LazyBeans {

    private static final Set<String> EAGER_PACKAGES = Set.of(Writer.class.getPackageName(), "parlour.web.limits");

    @Bean
    static LazyInitializationExcludeFilter failEarly() {
        return (name, definition, type) -> EAGER_PACKAGES.contains(type.getPackageName());
    }
}
