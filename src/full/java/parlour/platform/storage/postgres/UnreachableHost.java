package parlour.platform.storage.postgres;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;

/** A port that neither accepts nor refuses. Linux ignores a caller once more than the backlog are waiting. */
final class UnreachableHost implements AutoCloseable {
    private final ServerSocket port = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final List<Socket> waiting;

    UnreachableHost() throws IOException {
        waiting = List.of(call(), call());
    }

    private Socket call() throws IOException {
        return new Socket(port.getInetAddress(), port.getLocalPort());
    }

    @Override
    public String toString() {
        return "127.0.0.1:" + port.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : waiting) {
            socket.close();
        }
        port.close();
    }
}
