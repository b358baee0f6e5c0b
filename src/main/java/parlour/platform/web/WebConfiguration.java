package parlour.platform.web;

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
import tools.jackson.databind.json.JsonMapper;

@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {

    private final JsonMapper mapper;

    WebConfiguration(JsonMapper mapper) {
        this.mapper = mapper;
    }

    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder builder) {
        builder.addCustomConverter(new AnswerConverter(mapper));
    }

    /** Any origin may call: tokens travel in a header, never in a cookie. A filter also covers the errors. */
    @Bean
    FilterRegistrationBean<CorsFilter> corsFilter() {
        var cors = new CorsConfiguration();
        cors.addAllowedOrigin(CorsConfiguration.ALL);
        cors.addAllowedMethod(CorsConfiguration.ALL);
        cors.addAllowedHeader(CorsConfiguration.ALL);
        cors.setExposedHeaders(List.of(
                "Location", "Retry-After", "RateLimit", "RateLimit-Policy", "Content-Disposition", "Content-Language"));
        cors.setMaxAge(Duration.ofHours(2));
        var registration = new FilterRegistrationBean<>(new CorsFilter(request -> cors));
        registration.setOrder(Ordered.HIGHEST_PRECEDENCE);
        return registration;
    }
}
