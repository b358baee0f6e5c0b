package parlour.platform.web.traffic;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.springframework.boot.tomcat.autoconfigure.TomcatServerProperties;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import parlour.platform.problem.Refusal;
import parlour.platform.web.input.InputFaults;
import parlour.platform.web.input.RequestChecks;

/**
 * Keeps large bodies out of the heap while they travel, in both directions. A large request is received whole, and only
 * then takes its share of the {@link BodyBudget}, which it gives back before its answer leaves. So a client that stalls
 * holds none of it.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 10) // Before any filter that reads a body.
class LargeBodies extends HttpFilter {

    /** Every thread can work on a body of this size at once, so a move never waits for the budget. */
    private static final int SMALL = 4 << 10;

    private final transient BodyBudget budget = new BodyBudget();

    private final int maxFormFields;

    LargeBodies(TomcatServerProperties tomcat) {
        maxFormFields = tomcat.getMaxParameterCount();
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        try (var answer = new SpooledResponse(request, response)) {
            if (mayBeLarge(request)) {
                receiveThenServe(request, answer, chain);
            } else {
                chain.doFilter(request, answer);
            }
            answer.send();
        }
    }

    private static boolean mayBeLarge(HttpServletRequest request) {
        long length = request.getContentLengthLong();
        if (length < 0) {
            // HTTP/2 needs no header to send a body of unknown length.
            return request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null
                    || request.getProtocol().startsWith("HTTP/2");
        }
        // One that is over the limit is refused unread.
        return length > SMALL && length <= InputFaults.MAX_BODY_BYTES;
    }

    private void receiveThenServe(HttpServletRequest request, SpooledResponse answer, FilterChain chain)
            throws IOException, ServletException {
        var body = new Spool();
        int share = 0;
        try {
            try {
                share = receive(request, body);
            } catch (Refusal refusal) {
                request.setAttribute(RequestChecks.REFUSAL, refusal);
                chain.doFilter(new ReceivedRequest(request, new byte[0], maxFormFields), answer);
                return;
            }
            if (share > 0) {
                answer.spoolAnyAnswer();
            }
            serve(request, body, answer, chain);
        } finally {
            budget.giveBack(share);
            body.discard();
        }
    }

    /** Returns the share of the budget that it has taken. */
    private int receive(HttpServletRequest request, Spool body) throws IOException {
        IOUtils.copyLarge(request.getInputStream(), body, 0, InputFaults.MAX_BODY_BYTES + 1L);
        if (body.size() > InputFaults.MAX_BODY_BYTES) {
            throw InputFaults.tooLarge();
        }
        int size = (int) body.size();
        if (size <= SMALL) {
            return 0;
        }
        budget.take(size);
        return size;
    }

    private void serve(HttpServletRequest request, Spool body, HttpServletResponse answer, FilterChain chain)
            throws IOException, ServletException {
        ReceivedRequest received;
        try (var bytes = body.read()) {
            received = new ReceivedRequest(request, bytes.readAllBytes(), maxFormFields);
        }
        try {
            chain.doFilter(received, answer);
        } finally {
            received.forgetBody();
        }
    }
}
