package parlour.platform.web.traffic;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/**
 * Takes a large answer at once, so that the objects it was made from can be freed before a slow client has read it. An
 * answer of no stated length is a stream, which is made piece by piece and goes straight out.
 */
final class SpooledResponse extends HttpServletResponseWrapper implements AutoCloseable {

    private final HttpServletRequest request;
    private boolean spoolsAnyAnswer;
    private boolean passesThrough;
    private @Nullable Spool spool;

    SpooledResponse(HttpServletRequest request, HttpServletResponse response) {
        super(response);
        this.request = request;
    }

    void spoolAnyAnswer() {
        spoolsAnyAnswer = true;
    }

    @Override
    public ServletOutputStream getOutputStream() throws IOException {
        if (spool == null && !passesThrough && !request.isAsyncStarted() && (spoolsAnyAnswer || isLarge())) {
            spool = new Spool();
        }
        passesThrough = spool == null;
        return spool == null ? super.getOutputStream() : spool;
    }

    private boolean isLarge() {
        String length = getHeader(HttpHeaders.CONTENT_LENGTH);
        return length != null && Long.parseLong(length) > Spool.IN_MEMORY;
    }

    @Override
    public void flushBuffer() throws IOException {
        if (spool == null) {
            super.flushBuffer();
        }
    }

    /** Spring calls this before it writes an error in place of the answer, which must not inherit its length. */
    @Override
    public void resetBuffer() {
        super.resetBuffer();
        if (spool != null) {
            setContentLengthLong(-1);
            close();
        }
    }

    void send() throws IOException {
        if (spool != null) {
            try (var answer = spool.read()) {
                answer.transferTo(super.getOutputStream());
            }
        }
    }

    @Override
    public void close() {
        passesThrough = true;
        if (spool != null) {
            spool.discard();
            spool = null;
        }
    }
}
