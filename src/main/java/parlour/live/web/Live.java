package parlour.live.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.function.Function;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import parlour.live.EventStream;
import parlour.live.Feed;
import parlour.live.GameStreams;
import parlour.live.OpenStreams;
import parlour.live.StandingsStreams;
import parlour.live.Watches;
import parlour.live.Wire;
import parlour.people.account.Caller;

/** Answers the requests of {@link LiveRoutes}, so that a game's controller needs only this for them. */
@Component
public class Live {

    private final GameStreams games;
    private final StandingsStreams standings;
    private final Watches watches;
    private final OpenStreams streams;

    Live(GameStreams games, StandingsStreams standings, Watches watches, OpenStreams streams) {
        this.games = games;
        this.standings = standings;
        this.watches = watches;
        this.streams = streams;
    }

    GameStreams games() {
        return games;
    }

    StandingsStreams standings() {
        return standings;
    }

    Watches watches() {
        return watches;
    }

    /** Returns once the headers have left. The events hold no thread. */
    void stream(Feed feed, Caller caller, HttpServletRequest request, HttpServletResponse response) throws IOException {
        streams.checkRoomFor(caller);
        response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE + ";charset=UTF-8");
        // Or nginx would hold the events back until it had a buffer full.
        response.setHeader("X-Accel-Buffering", "no");
        Function<Wire, EventStream> opener = wire -> {
            EventStream stream = streams.open(caller, wire);
            feed.into(stream);
            return stream;
        };
        if (HttpMethod.HEAD.matches(request.getMethod())) {
            response.flushBuffer();
        } else {
            AsyncAnswer.start(request, opener);
        }
    }
}
