package parlour.platform.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.List;
import org.springframework.boot.web.servlet.FilterRegistration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.filter.CorsFilter;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** The headers that all of the API's answers have. */
@Configuration(proxyBeanMethods = false)
class HeadersConfiguration implements WebMvcConfigurer, HandlerInterceptor {

    /** Before any interceptor that may refuse the request. */
    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).order(Ordered.HIGHEST_PRECEDENCE);
    }

    /** An answer depends on who asks, and when. So no cache may keep it, a browser's included. */
    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (ApiRoutes.of(handler) != null) {
            response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
            ReaderLanguage.announce(request, response);
        }
        return true;
    }

    /** Any origin may call: tokens travel in a header, never in a cookie. A filter also covers the errors. */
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
