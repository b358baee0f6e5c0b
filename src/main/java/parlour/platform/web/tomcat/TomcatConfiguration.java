package parlour.platform.web.tomcat;

import java.util.stream.Stream;
import org.apache.catalina.Pipeline;
import org.apache.catalina.core.StandardHost;
import org.apache.catalina.valves.ErrorReportValve;
import org.apache.coyote.UpgradeProtocol;
import org.apache.coyote.http2.Http2Protocol;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.databind.json.JsonMapper;

@Configuration(proxyBeanMethods = false)
class TomcatConfiguration {
    /**
     * Against floods of cancelled requests, Tomcat keeps a score for each HTTP/2 connection: a request and each piece of
     * its answer earn 20, and a cancellation costs 50. Cancelling is how a reader leaves a stream, so it may cost no more
     * than a request and its first event earn. A flood that waits for no answer still loses its connection.
     */
    private static final int COST_OF_CANCELLING = 30;

    /** An open stream keeps two buffers of this size, which is 8 KiB by default. A browser's move still fits one. */
    private static final int READ_BUFFER_BYTES = 2048;

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> impatientProtocol() {
        return tomcat -> tomcat.setProtocol(ImpatientProtocol.class.getName());
    }

    @Bean
    TomcatConnectorCustomizer manyStreams() {
        return connector -> {
            connector.setProperty("socket.appReadBufSize", String.valueOf(READ_BUFFER_BYTES));
            for (UpgradeProtocol upgrade : connector.findUpgradeProtocols()) {
                if (upgrade instanceof Http2Protocol http2) {
                    http2.setOverheadResetFactor(COST_OF_CANCELLING);
                }
            }
        };
    }

    @Bean
    WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> problemValve(JsonMapper mapper) {
        return tomcat -> tomcat.addContextCustomizers(context -> {
            StandardHost host = (StandardHost) context.getParent();
            Pipeline pipeline = host.getPipeline();
            Stream.of(pipeline.getValves())
                    .filter(ErrorReportValve.class::isInstance)
                    .forEach(pipeline::removeValve);
            pipeline.addValve(new ProblemValve(mapper));
            // Otherwise the host adds its own when it starts.
            host.setErrorReportValveClass(ProblemValve.class.getName());
        });
    }
}
