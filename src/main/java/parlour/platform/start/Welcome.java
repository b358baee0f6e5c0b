package parlour.platform.start;

import java.net.InetAddress;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.web.server.Ssl;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriComponentsBuilder;

/** Ends the start with the address to open. */
@Component
class Welcome {

    private static final Logger log = LoggerFactory.getLogger(Welcome.class);

    private final ServerProperties server;

    Welcome(ServerProperties server) {
        this.server = server;
    }

    @EventListener
    void printAddress(ApplicationReadyEvent ready) {
        Integer port = ready.getApplicationContext().getEnvironment().getProperty("local.server.port", Integer.class);
        if (port != null) {
            log.info("Ready to play at {}", address(port));
        }
    }

    String address(int port) {
        return UriComponentsBuilder.newInstance()
                .scheme(Ssl.isEnabled(server.getSsl()) ? "https" : "http")
                .host(host())
                .port(port)
                .path(Objects.requireNonNullElse(server.getServlet().getContextPath(), ""))
                .path("/")
                .build()
                .toUriString();
    }

    private String host() {
        InetAddress bound = server.getAddress();
        if (bound == null || bound.isAnyLocalAddress()) {
            return "localhost";
        }
        String address = bound.getHostAddress();
        return address.contains(":") ? "[" + address + "]" : address;
    }
}
