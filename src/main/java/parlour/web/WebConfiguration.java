package parlour.web;

import java.time.Duration;
import java.util.List;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.filter.CorsFilter;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {

    /** Appended, so that JSON stays the default. */
    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder builder) {
        builder.configureMessageConvertersList(converters -> converters.add(new PrintableConverter()));
    }

    /** Any origin may call: tokens travel in a header, never in a cookie. A filter also covers the errors. */
    @Bean
    FilterRegistrationBean<CorsFilter> corsFilter() {
        var cors = new CorsConfiguration();
        cors.addAllowedOrigin(CorsConfiguration.ALL);
        cors.addAllowedMethod(CorsConfiguration.ALL);
        cors.addAllowedHeader(CorsConfiguration.ALL);
        cors.setExposedHeaders(
                List.of("Location", "Retry-After", "RateLimit", "RateLimit-Policy", "Content-Disposition"));
        cors.setMaxAge(Duration.ofHours(2));
        var registration = new FilterRegistrationBean<>(new CorsFilter(request -> cors));
        registration.setOrder(Ordered.HIGHEST_PRECEDENCE);
        return registration;
    }
}
