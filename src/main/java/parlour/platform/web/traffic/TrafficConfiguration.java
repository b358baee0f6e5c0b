package parlour.platform.web.traffic;

import org.springframework.boot.tomcat.autoconfigure.TomcatServerProperties;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;

@Configuration(proxyBeanMethods = false)
class TrafficConfiguration {

    /** Before any filter that reads a body. */
    @Bean
    FilterRegistrationBean<LargeBodies> largeBodies(TomcatServerProperties tomcat) {

        var budget = new BodyBudget(Runtime.getRuntime().maxMemory());
        var registration = new FilterRegistrationBean<>(new LargeBodies(budget, tomcat.getMaxParameterCount()));
        registration.setOrder(Ordered.HIGHEST_PRECEDENCE + 10);
        return registration;
    }
}
