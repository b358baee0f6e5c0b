package parlour.platform.web;

import java.time.Duration;
import java.util.List;
import org.springframework.boot.web.servlet.FilterRegistration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.filter.CorsFilter;

/** Any origin may call: tokens travel in a header, never in a cookie. A filter also covers the errors. */
@Configuration(proxyBeanMethods = false)
class AnyOrigin {

    @Bean
    @FilterRegistration(order = Ordered.HIGHEST_PRECEDENCE)
    CorsFilter corsFilter() {
        var cors = new CorsConfiguration();
        cors.addAllowedOrigin(CorsConfiguration.ALL);
        cors.addAllowedMethod(CorsConfiguration.ALL);
        cors.addAllowedHeader(CorsConfiguration.ALL);
        cors.setExposedHeaders(List.of(
                "Location", "Retry-After", "RateLimit", "RateLimit-Policy", "Content-Disposition", "Content-Language"));
        cors.setMaxAge(Duration.ofHours(2));
        return new CorsFilter(_ -> cors);
    }
}
