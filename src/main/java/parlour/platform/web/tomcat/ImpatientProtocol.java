package parlour.platform.web.tomcat;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.tomcat.util.net.NioEndpoint.NioSocketWrapper;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tomcat's HTTP, with one addition. A request keeps its thread while it waits for its client to send the body or to take
 * the answer. That does no harm while threads are free. Once none is, this hangs up on the clients that have been waited
 * for longest. Public because Tomcat makes it by reflection.
 */
public final class ImpatientProtocol extends Http11NioProtocol {

    private static final Logger log = LoggerFactory.getLogger(ImpatientProtocol.class);

    private static final int MILLIS_BETWEEN_LOOKS = 25;
    private static final int PERCENT_THAT_MAY_WAIT = 60;

    /** For each connection that has a thread, how many looks have found that thread waiting for the client. */
    private Map<NioSocketWrapper, Integer> waits = Map.of();

    private @Nullable Future<?> looking;

    @Override
    public void start() throws Exception {
        super.start();
        looking = getUtilityExecutor()
                .scheduleWithFixedDelay(this::look, MILLIS_BETWEEN_LOOKS, MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
    }

    @Override
    public void stop() throws Exception {
        if (looking != null) {
            looking.cancel(false);
        }
        super.stop();
    }

    private void look() {
        // Both are negative with virtual threads, which do not run out.
        int busy = getEndpoint().getCurrentThreadsBusy();
        int mayWait = getMaxThreads() * PERCENT_THAT_MAY_WAIT / 100;
        if (busy <= Math.max(0, mayWait)) {
            waits = Map.of();
            return;
        }
        var counted = new HashMap<NioSocketWrapper, Integer>();
        var waiting = new ArrayList<NioSocketWrapper>();
        for (var each : getEndpoint().getConnections()) {
            if (each instanceof NioSocketWrapper connection && hasThread(connection)) {
                boolean isWaiting = connection.interestOps() != 0;
                counted.put(connection, waits.getOrDefault(connection, 0) + (isWaiting ? 1 : 0));
                if (isWaiting) {
                    waiting.add(connection);
                }
            }
        }
        waits = counted;
        if (busy >= getMaxThreads()) {
            waiting.stream()
                    .sorted(comparing(counted::get))
                    .skip(mayWait)
                    // One look can catch any request between two packets.
                    .filter(connection -> counted.getOrDefault(connection, 0) > 1)
                    .forEach(this::hangUp);
        }
    }

    private static boolean hasThread(NioSocketWrapper connection) {
        return connection.getLock().isLocked();
    }

    /** Wakes the waiting thread with an error. Only that thread may close the connection, whose buffers it is using. */
    private void hangUp(NioSocketWrapper connection) {
        SocketChannel socket = connection.getSocket().getIOChannel();
        try {
            if (socket == null) {
                return;
            }
            if (connection.interestOpsHas(SelectionKey.OP_WRITE)) {
                socket.shutdownOutput();
            } else {
                socket.shutdownInput();
            }
        } catch (IOException e) {
            log.debug("The client had already gone", e);
        }
    }
}
