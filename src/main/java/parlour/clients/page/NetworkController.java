package parlour.clients.page;

import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import parlour.platform.problem.Problem;

/** Tells a page that was opened as {@code localhost} the address at which other devices reach the same service. */
@Hidden
@RestController
class NetworkController {
    /** The adapters of containers, virtual machines and VPNs, which lead to no classroom. */
    private static final Pattern VIRTUAL =
            Pattern.compile("(?i)^(docker|podman|cni|br-|bridge|veth|virbr|vbox|vmnet|u?tun|tap|wg|tailscale)|virtual");

    private final ServerProperties server;

    NetworkController(ServerProperties server) {
        this.server = server;
    }

    record Network(String origin) {}

    record Adapter(String name, InetAddress address) {}

    @GetMapping("/page/network")
    ResponseEntity<Network> network(HttpServletRequest request) throws SocketException {
        if (!isFromThisComputer(request)) {
            throw Problem.FORBIDDEN.because("network.local-only");
        }
        InetAddress bound = server.getAddress();
        if (bound != null && !bound.isAnyLocalAddress()) {
            return ResponseEntity.noContent().build();
        }
        return likeliest(adapters())
                .map(address -> request.getScheme() + "://" + address.getHostAddress() + ":" + request.getLocalPort())
                .map(origin -> ResponseEntity.ok(new Network(origin)))
                .orElseGet(() -> ResponseEntity.noContent().build());
    }

    /** Only IPv4 is short enough to type. A private address comes first, since a class shares a private network. */
    static Optional<InetAddress> likeliest(List<Adapter> adapters) {
        return adapters.stream()
                .filter(adapter -> !VIRTUAL.matcher(adapter.name()).find())
                .map(Adapter::address)
                .filter(address -> address instanceof Inet4Address)
                .filter(address -> !address.isLoopbackAddress() && !address.isLinkLocalAddress())
                .min(Comparator.comparing(address -> !address.isSiteLocalAddress()));
    }

    /** Neither a proxy's visitors nor another site's script are told about the network. */
    private static boolean isFromThisComputer(HttpServletRequest request) {
        return List.of("127.0.0.1", "0:0:0:0:0:0:0:1").contains(request.getRemoteAddr())
                && List.of("localhost", "127.0.0.1", "[::1]", "0.0.0.0").contains(request.getServerName())
                && Stream.of(HttpHeaders.ORIGIN, "Forwarded", "X-Forwarded-For")
                        .allMatch(header -> request.getHeader(header) == null);
    }

    private static List<Adapter> adapters() throws SocketException {
        var found = Stream.<Adapter>builder();
        for (NetworkInterface each : NetworkInterface.networkInterfaces()
                .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
                .toList()) {
            if (each.isUp()) {
                each.inetAddresses().forEach(address -> found.add(new Adapter(each.getDisplayName(), address)));
            }
        }
        return found.build().toList();
    }
}
