package parlour.platform.work;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Where the request on this thread came from, as limits count it. */
public final class ClientAddress {
    /** One subscriber has a whole /64 of IPv6, and can change the rest at will. */
    private static final Pattern IPV6_NETWORK = Pattern.compile("(\\p{XDigit}{1,4}:){4}");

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
        Matcher network = IPV6_NETWORK.matcher(withZeros(remote));
        return network.lookingAt() ? network.group() : remote;
    }

    /** A proxy may have written a run of zero groups as {@code ::}. */
    private static String withZeros(String ipv6) {
        int groups = (int)
                Stream.of(ipv6.split(":", -1)).filter(group -> !group.isEmpty()).count();
        return ipv6.replace("::", ":" + "0:".repeat(Math.max(0, 8 - groups)));
    }
}
