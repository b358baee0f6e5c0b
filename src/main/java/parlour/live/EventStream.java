package parlour.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Caller;

/**
 * One reader's server-sent events. Each holds a whole state, so a reader who falls behind needs only the newest, and
 * no more than that one is ever kept waiting.
 */
public final class EventStream implements WriteListener, AsyncListener {

    private static final byte[] NOTHING = {};
    private static final byte[] HEARTBEAT = ":\n\n".getBytes(UTF_8);

    /** Tomcat copies whatever its reader has not taken, so it is given a little at a time. */
    private static final int SLICE = 4096;

    private final Caller caller;
    private final Locale language;
    private final AsyncContext answer;
    private final ServletOutputStream body;
    private final List<Runnable> whenClosed = new ArrayList<>(2);

    private byte[] writing = NOTHING;
    private int written;
    private byte @Nullable [] next;
    /** Nothing may be written until Tomcat has called {@link #onWritePossible}. */
    private boolean stalled = true;

    private int missedHeartbeats;
    private boolean ending;
    private boolean closed;

    EventStream(Caller caller, Locale language, AsyncContext answer) throws IOException {
        this.caller = caller;
        this.language = language;
        this.answer = answer;
        body = answer.getResponse().getOutputStream();
    }

    /** The JSON must be on one line. */
    static byte[] event(String name, @Nullable Integer id, String json) {
        return ("event: " + name + "\n" + (id == null ? "" : "id: " + id + "\n") + "data: " + json + "\n\n")
                .getBytes(UTF_8);
    }

    Caller caller() {
        return caller;
    }

    Locale language() {
        return language;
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

    @Override
    public synchronized void onWritePossible() {
        stalled = false;
        missedHeartbeats = 0;
        write();
    }

    @Override
    public void onError(Throwable readerLeft) {
        close();
    }

    /** Tomcat reuses the response once this returns, so it must wait for a write that is failing on another thread. */
    @Override
    public void onError(AsyncEvent readerLeft) {
        close();
    }

    @Override
    public void onComplete(AsyncEvent event) {}

    @Override
    public void onTimeout(AsyncEvent event) {}

    @Override
    public void onStartAsync(AsyncEvent event) {}

    synchronized void close() {
        if (!closed) {
            forget();
            try {
                answer.complete();
            } catch (IllegalStateException _) {
                // Tomcat has ended the request itself, after an error.
            }
        }
    }

    private void forget() {
        closed = true;
        whenClosed.forEach(Runnable::run);
    }

    private void write() {
        try {
            while (!closed && !stalled) {
                if (!flushed()) {
                    stalled = true;
                } else if (written < writing.length) {
                    int length = Math.min(SLICE, writing.length - written);
                    body.write(writing, written, length);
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
        } catch (IOException _) {
            // Tomcat is ending the request on its own thread.
            forget();
        } catch (IllegalStateException _) {
            close();
        }
    }

    /** After a no, Tomcat calls {@link #onWritePossible} once the reader has caught up. */
    private boolean flushed() throws IOException {
        if (body.isReady()) {
            body.flush();
        }
        return body.isReady();
    }
}
