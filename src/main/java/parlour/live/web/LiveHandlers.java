package parlour.live.web;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import parlour.live.EventSource;
import parlour.live.GameStreams;
import parlour.live.OpenStreams;
import parlour.live.StandingsStreams;
import parlour.live.Watches;
import parlour.people.account.Caller;
import parlour.platform.web.ReaderLanguage;

/** Answers the requests of {@link LiveRoutes}, so that a game's controller needs only this for them. */
@Component
public record LiveHandlers(GameStreams games, StandingsStreams standings, Watches watches, OpenStreams streams) {

    /** Returns at once. The events hold no thread. */
    void stream(EventSource source, Caller caller, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        streams.checkRoomFor(caller);
        response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE + ";charset=UTF-8");
        // Or nginx would hold the events back until it had a buffer full, and so would any proxy that compresses.
        response.setHeader("X-Accel-Buffering", "no");
        response.setHeader(
                HttpHeaders.CACHE_CONTROL, CacheControl.noStore().noTransform().getHeaderValue());
        if (HttpMethod.HEAD.matches(request.getMethod())) {
            response.flushBuffer();
        } else {
            if (request.getProtocol().startsWith("HTTP/1")) {
                // Another thread ends a stream, at any moment. Nothing is gained by letting a new request race with
                // that.
                response.setHeader(HttpHeaders.CONNECTION, "close");
            }
            AsyncContext answer = request.startAsync();
            answer.setTimeout(0);
            source.into(streams.open(caller, ReaderLanguage.of(request).locale(), answer));
        }
    }
}
