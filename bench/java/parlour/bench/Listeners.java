package parlour.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Many streams of games that one thread reads, noting when each event arrives. */
final class Listeners implements AutoCloseable {

    private static final Pattern ID = Pattern.compile("\nid: (\\d+)\n");

    /** When the event of this game with this many moves came to one stream, by {@link System#nanoTime}. */
    record Arrival(String game, int moves, long at) {}

    private final Selector selector = Selector.open();
    private final List<SocketChannel> sockets = new ArrayList<>();
    private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
    private volatile boolean closed;

    Listeners() throws IOException {
        var reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    void follow(Client caller, String game) throws IOException {
        connect(caller, game, SocketChannel.open())
                .configureBlocking(false)
                .register(selector, SelectionKey.OP_READ, game);
        selector.wakeup();
    }

    /** Asks for a stream and never reads it. */
    void stall(Client caller, String path) throws IOException {
        connect(caller, path, SocketChannel.open().setOption(StandardSocketOptions.SO_RCVBUF, 1024));
    }

    /** Stops the benchmark if an event never comes. */
    Arrival next() throws InterruptedException {
        return Objects.requireNonNull(arrivals.poll(30, TimeUnit.SECONDS), "An event did not arrive");
    }

    private SocketChannel connect(Client caller, String path, SocketChannel socket) throws IOException {
        sockets.add(socket);
        socket.connect(new InetSocketAddress(
                InetAddress.getLoopbackAddress(), caller.service().port()));
        String token = caller.token() == null ? "" : "Authorization: Bearer " + caller.token() + "\r\n";
        socket.write(US_ASCII.encode("GET " + path + "/events HTTP/1.1\r\nHost: localhost\r\n" + token + "\r\n"));
        return socket;
    }

    /** An event is far smaller than a packet on loopback, so a read never ends inside its first lines. */
    private void read() {
        var buffer = ByteBuffer.allocate(1 << 16);
        try (selector) {
            while (!closed) {
                selector.select();
                for (SelectionKey ready : selector.selectedKeys()) {
                    if (((SocketChannel) ready.channel()).read(buffer.clear()) < 0) {
                        ready.cancel();
                    }
                    long now = System.nanoTime();
                    ID.matcher(new String(buffer.array(), 0, buffer.position(), US_ASCII))
                            .results()
                            .forEach(id -> arrivals.add(
                                    new Arrival((String) ready.attachment(), Integer.parseInt(id.group(1)), now)));
                }
                selector.selectedKeys().clear();
            }
        } catch (IOException e) {
            if (!closed) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void close() throws IOException {
        closed = true;
        selector.wakeup();
        for (SocketChannel socket : sockets) {
            socket.close();
        }
    }
}
