package parlour.bench;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;

/** A loopback relay that holds each of a server's answers back, as a network would, and counts the round trips. */
final class DelayProxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 100, InetAddress.getLoopbackAddress());
    private final LongAdder roundTrips = new LongAdder();

    DelayProxy(int serverPort, int delayMillis) throws IOException {
        inThread(() -> {
            while (!listener.isClosed()) {
                relay(listener.accept(), new Socket(InetAddress.getLoopbackAddress(), serverPort), delayMillis);
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    long roundTrips() {
        return roundTrips.sum();
    }

    private void relay(Socket client, Socket server, int delayMillis) throws IOException {
        client.setTcpNoDelay(true);
        server.setTcpNoDelay(true);
        var asked = new AtomicBoolean();
        inThread(() -> pump(client, server, () -> asked.set(true)));
        inThread(() -> pump(server, client, () -> {
            if (asked.getAndSet(false)) {
                roundTrips.increment();
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(delayMillis));
        }));
    }

    private static void pump(Socket from, Socket to, Runnable beforeEach) throws IOException {
        try (from;
                to) {
            byte[] bytes = new byte[1 << 18];
            for (int count; (count = from.getInputStream().read(bytes)) > 0; ) {
                beforeEach.run();
                to.getOutputStream().write(bytes, 0, count);
            }
        }
    }

    private interface SocketWork {
        void run() throws IOException;
    }

    private static void inThread(SocketWork work) {
        var thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException closed) {
                // One end has gone, which ends the work.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
