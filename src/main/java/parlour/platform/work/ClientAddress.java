package parlour.platform.work;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Where the request on this thread came from, as limits count it. */
public final class ClientAddress {
    /** Some gateways add the port, which is new with every connection. */
    private static final Pattern PORT = Pattern.compile(":\\d+$");

    /** One subscriber has a whole /64 of IPv6, and can change the rest at will. */
    private static final int IPV6_NETWORK_BYTES = 8;

    private ClientAddress() {}

    /** Empty for the service's own work. */
    public static Optional<String> ofCaller() {
        return RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes current
                ? Optional.of(of(current.getRequest().getRemoteAddr()))
                : Optional.empty();
    }

    static String of(String remote) {
        if (remote.indexOf(':') < 0) {
            return remote;
        }
        return networkOf(remote)
                .or(() -> networkOf(PORT.matcher(remote).replaceFirst("")))
                .orElse(remote);
    }

    private static Optional<String> networkOf(String literal) {
        try {
            InetAddress address = InetAddress.ofLiteral(literal);
            return Optional.of(
                    address instanceof Inet6Address
                            ? HexFormat.of().formatHex(address.getAddress(), 0, IPV6_NETWORK_BYTES)
                            : address.getHostAddress());
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }
}
