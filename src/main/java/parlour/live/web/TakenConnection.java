package parlour.live.web;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.WebConnection;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.util.function.Function;
import org.apache.coyote.http11.upgrade.InternalHttpUpgradeHandler;
import org.apache.tomcat.util.net.AbstractEndpoint.Handler.SocketState;
import org.apache.tomcat.util.net.SSLSupport;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import parlour.live.EventStream;
import parlour.live.Wire;

/**
 * An HTTP/1 connection that is taken over from Tomcat once the headers have left, the way a WebSocket's is. Tomcat can
 * then let go of the request, whose buffers are four fifths of what an open answer holds. The client sees an ordinary
 * answer that lasts until the connection closes. Public because Tomcat makes it by reflection.
 */
public final class TakenConnection implements InternalHttpUpgradeHandler, Wire {

    private @Nullable Function<Wire, EventStream> opener;
    private @Nullable SocketWrapperBase<?> socket;
    private @Nullable EventStream stream;

    /** The stream is opened once Tomcat has handed the connection over, and never if that breaks first. */
    static void take(HttpServletRequest request, HttpServletResponse response, Function<Wire, EventStream> opener)
            throws IOException, ServletException {
        request.upgrade(TakenConnection.class).opener = opener;
        response.setStatus(HttpServletResponse.SC_OK);
        response.setHeader(HttpHeaders.CONNECTION, "close");
        // Or Tomcat would state a length of zero.
        response.flushBuffer();
    }

    @Override
    public void setSocketWrapper(SocketWrapperBase<?> socket) {
        this.socket = socket;
    }

    @Override
    public void init(WebConnection connection) {
        stream = requireNonNull(opener).apply(this);
    }

    @Override
    public SocketState upgradeDispatch(SocketEvent event) {
        if (event == SocketEvent.OPEN_WRITE) {
            requireNonNull(stream).resume();
            return SocketState.UPGRADED;
        }
        return event == SocketEvent.OPEN_READ && isStillThere() ? SocketState.UPGRADED : SocketState.CLOSED;
    }

    /** A reader has nothing to say, so all that reading can show is that they have left. */
    private boolean isStillThere() {
        try {
            return socket().read(false, ByteBuffer.allocate(1024)) >= 0;
        } catch (IOException left) {
            return false;
        }
    }

    @Override
    public void destroy() {
        if (stream != null) {
            stream.close();
        }
    }

    @Override
    public boolean isReady() throws IOException {
        if (socket().isClosed()) {
            throw new ClosedChannelException();
        }
        boolean behind = socket().flush(false);
        if (behind) {
            socket().registerWriteInterest();
        }
        return !behind;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        socket().write(false, bytes, offset, length);
    }

    /** Tomcat's own thread closes it, as that may be using its buffers. */
    @Override
    public void close() {
        if (!socket().isClosed()) {
            socket().processSocket(SocketEvent.STOP, true);
        }
    }

    @Override
    public void timeoutAsync(long now) {}

    @Override
    public void setSslSupport(SSLSupport ssl) {}

    @Override
    public void pause() {}

    private SocketWrapperBase<?> socket() {
        return requireNonNull(socket);
    }
}
