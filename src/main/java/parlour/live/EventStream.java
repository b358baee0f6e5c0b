package parlour.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Caller;

/**
 * One reader's server-sent events. Each holds a whole state, so a reader who falls behind needs only the newest, and
 * no more than that one is ever kept waiting.
 */
public final class EventStream {

    private static final byte[] NOTHING = {};
    private static final byte[] HEARTBEAT = ":\n\n".getBytes(UTF_8);

    /** A wire copies whatever its reader has not taken, so it is given a little at a time. */
    private static final int SLICE = 4096;

    private final Caller caller;
    private final Wire wire;
    private final List<Runnable> whenClosed = new ArrayList<>(2);

    private byte[] writing = NOTHING;
    private int written;
    private byte @Nullable [] next;
    private boolean stalled;
    private int missedHeartbeats;
    private boolean ending;
    private boolean closed;

    EventStream(Caller caller, Wire wire) {
        this.caller = caller;
        this.wire = wire;
    }

    /** The JSON must be on one line. */
    static byte[] event(String name, @Nullable Integer id, String json) {
        return ("event: " + name + "\n" + (id == null ? "" : "id: " + id + "\n") + "data: " + json + "\n\n")
                .getBytes(UTF_8);
    }

    Caller caller() {
        return caller;
    }

    synchronized void whenClosed(Runnable action) {
        if (closed) {
            action.run();
        } else {
            whenClosed.add(action);
        }
    }

    synchronized void send(byte[] event) {
        next = event;
        write();
    }

    /** Closes once all has been sent. */
    synchronized void end() {
        ending = true;
        write();
    }

    /** Gives up on a reader who has taken nothing for so many heartbeats in a row. */
    synchronized void beat(int patience) {
        if (!stalled) {
            send(HEARTBEAT);
        } else if (++missedHeartbeats > patience) {
            close();
        }
    }

    public synchronized void resume() {
        stalled = false;
        missedHeartbeats = 0;
        write();
    }

    public synchronized void close() {
        if (!closed) {
            closed = true;
            whenClosed.forEach(Runnable::run);
            wire.close();
        }
    }

    private void write() {
        try {
            while (!closed && !stalled) {
                if (!wire.isReady()) {
                    stalled = true;
                } else if (written < writing.length) {
                    int length = Math.min(SLICE, writing.length - written);
                    wire.write(writing, written, length);
                    written += length;
                } else if (next != null) {
                    writing = next;
                    written = 0;
                    next = null;
                } else if (ending) {
                    close();
                } else {
                    writing = NOTHING;
                    return;
                }
            }
        } catch (IOException | IllegalStateException readerLeft) {
            close();
        }
    }
}
