package parlour.clients.page;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Stands between a browser and the service. A school's filter waits for an answer's end, which a stream never has. */
final class SchoolProxy implements AutoCloseable {
    enum Streams {
        HELD,
        PASSED
    }

    private final ServerSocket entrance = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private volatile int servicePort;

    SchoolProxy(int servicePort, Streams streams) throws IOException {
        this.servicePort = servicePort;
        threads.execute(() -> {
            try {
                while (true) {
                    Socket browser = entrance.accept();
                    threads.execute(() -> connect(browser, streams));
                }
            } catch (IOException _) {
                // The proxy has been closed.
            }
        });
    }

    /** The same browser at the proxy's address. */
    Visitor usedBy(Visitor visitor) {
        return new Visitor(
                visitor.browser(), "http://" + Browser.HOST + ":" + entrance.getLocalPort(), visitor.downloads());
    }

    /** For a service that has started again. */
    void forwardTo(int port) {
        servicePort = port;
    }

    private void connect(Socket browser, Streams streams) {
        try (browser;
                var service = new Socket(InetAddress.getLoopbackAddress(), servicePort)) {
            threads.invokeAny(
                    List.of(() -> copy(browser, service, Streams.PASSED), () -> copy(service, browser, streams)));
        } catch (Exception _) {
            // One side has hung up or is not there, and the other is hung up on.
        }
    }

    /** Returns at the end of the input, a broken one too. */
    private static boolean copy(Socket from, Socket to, Streams streams) {
        byte[] part = new byte[8192];
        boolean held = false;
        try {
            for (int size; (size = from.getInputStream().read(part)) >= 0; ) {
                held |= streams == Streams.HELD
                        && new String(part, 0, size, ISO_8859_1).contains("Content-Type: text/event-stream");
                if (!held) {
                    to.getOutputStream().write(part, 0, size);
                }
            }
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        threads.shutdownNow();
    }
}
