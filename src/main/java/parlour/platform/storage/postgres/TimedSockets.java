package parlour.platform.storage.postgres;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketAddress;
import javax.net.SocketFactory;

/**
 * Gives each host of a URL its own time to accept a connection. The driver's {@code connectTimeout} is shared by all of
 * them, so a silent host would leave the next one a millisecond.
 */
public final class TimedSockets extends SocketFactory {
    private static final int CONNECT_MILLIS = 2000;

    /** The only one that the driver calls. A timeout that it passes is one that the URL has set. */
    @Override
    public Socket createSocket() {
        return new Socket() {
            @Override
            public void connect(SocketAddress host, int timeout) throws IOException {
                super.connect(host, timeout == 0 ? CONNECT_MILLIS : timeout);
            }
        };
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return new Socket(host, port);
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        return new Socket(host, port);
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) throws IOException {
        return new Socket(host, port, localHost, localPort);
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) throws IOException {
        return new Socket(host, port, localHost, localPort);
    }
}
