package parlour.platform.web.traffic;

import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.tomcat.autoconfigure.TomcatServerProperties;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.web.servlet.HandlerExceptionResolver;

@Configuration(proxyBeanMethods = false)
class TrafficConfiguration {

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> impatientProtocol() {
        return tomcat -> tomcat.setProtocol(ImpatientProtocol.class.getName());
    }

    /** After the filter for CORS, so that a browser can read its refusals, and before any that reads a body. */
    @Bean
    FilterRegistrationBean<LargeBodies> largeBodies(
            @Qualifier("handlerExceptionResolver") ObjectProvider<HandlerExceptionResolver> problems,
            TomcatServerProperties tomcat) {
        var budget = new BodyBudget(Runtime.getRuntime().maxMemory());
        var registration = new FilterRegistrationBean<>(
                new LargeBodies(budget, problems::getObject, tomcat.getMaxParameterCount()));
        registration.setOrder(Ordered.HIGHEST_PRECEDENCE + 10);
        return registration;
    }
}
