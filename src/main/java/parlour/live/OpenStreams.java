package parlour.live;

import jakarta.servlet.AsyncContext;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import parlour.people.account.Caller;
import parlour.people.account.CurrentPlayers;
import parlour.people.account.Players;
import parlour.platform.problem.Problem;

/** All of this instance's streams: how many there may be, their heartbeats, and when they must end. */
@Component
public class OpenStreams {

    private static final Logger log = LoggerFactory.getLogger(OpenStreams.class);

    /** A stream on which nothing happens outlasts its reader's right to it by this much at most. */
    static final int SECONDS_BETWEEN_CHECKS = 2;

    /** A caller with this many gets no more once the instance is nearly full, which leaves room for the others. */
    private static final int FAIR_SHARE = 100;

    /** A screen takes two missed heartbeats as a sign that a proxy holds its stream back, so they come often. */
    private static final int SECONDS_BETWEEN_HEARTBEATS = 3;

    private static final int HEARTBEATS_OF_PATIENCE = 60 / SECONDS_BETWEEN_HEARTBEATS;

    /** Tomcat takes 8,192 connections in all. */
    private static final int MOST_BY_DEFAULT = 7000;

    private static final long HEAP_FOR_THE_REST = 96 << 20;

    /** Tomcat keeps a request's buffers, some 96 KB, for as long as its answer is open. */
    private static final long HEAP_FOR_A_STREAM = 100 << 10;

    /** @param maxOpen null for as many as fit the heap */
    @ConfigurationProperties("parlour.streams")
    record Settings(@Nullable Integer maxOpen) {
        int maxOpenIn(long heap) {
            long fitting = (heap - HEAP_FOR_THE_REST) / HEAP_FOR_A_STREAM;
            return maxOpen != null ? maxOpen : Math.clamp(fitting, FAIR_SHARE, MOST_BY_DEFAULT);
        }
    }

    private final int maxOpen;
    private final Players players;
    private final Set<EventStream> streams = ConcurrentHashMap.newKeySet();
    private final Map<Object, Integer> countByCaller = new ConcurrentHashMap<>();

    private volatile boolean stopping;

    OpenStreams(Settings settings, Players players) {
        this.maxOpen = settings.maxOpenIn(Runtime.getRuntime().maxMemory());
        this.players = players;
    }

    /** Refuses a stream while it can still be answered with a problem. */
    public void checkRoomFor(Caller caller) {
        int free = maxOpen - streams.size();
        if (free <= 0 || stopping) {
            throw Problem.UNAVAILABLE.because("streams.none-left");
        }
        if (free <= maxOpen / 7 && countByCaller.getOrDefault(holder(caller), 0) >= FAIR_SHARE) {
            throw Problem.UNAVAILABLE.because("streams.fair-share").with("max", FAIR_SHARE);
        }
    }

    public EventStream open(Caller caller, Locale language, AsyncContext answer) throws IOException {
        var stream = new EventStream(caller, language, answer);
        streams.add(stream);

        countByCaller.merge(holder(caller), 1, Integer::sum);
        stream.whenClosed(() -> {
            streams.remove(stream);

            countByCaller.computeIfPresent(holder(caller), (_, count) -> count == 1 ? null : count - 1);
        });
        answer.addListener(stream);
        answer.getResponse().getOutputStream().setWriteListener(stream);
        if (stopping) {
            stream.close();
        }
        return stream;
    }

    /** Closes the streams whose callers may no longer have them, and looks up these other players on the way. */
    CurrentPlayers vet(Collection<EventStream> some, Collection<Long> otherPlayers) {
        CurrentPlayers current =
                players.current(some.stream().map(EventStream::caller).toList(), otherPlayers);
        some.stream().filter(stream -> !current.stillHas(stream.caller())).forEach(EventStream::close);
        return current;
    }

    /** Each event is vetted as it goes out. This is for the streams on which nothing happens. */
    @Scheduled(fixedDelay = SECONDS_BETWEEN_CHECKS, timeUnit = TimeUnit.SECONDS)
    void vetAll() {
        try {
            vet(List.copyOf(streams), List.of());
        } catch (RuntimeException failure) {
            log.debug("Could not check the streams' tokens", failure);
        }
    }

    @Scheduled(fixedRate = SECONDS_BETWEEN_HEARTBEATS, timeUnit = TimeUnit.SECONDS)
    void beat() {
        streams.forEach(stream -> stream.beat(HEARTBEATS_OF_PATIENCE));
    }

    /** This comes before the web server starts to wait for the requests that are still open. */
    @EventListener(ContextClosedEvent.class)
    void closeAll() {
        stopping = true;
        streams.forEach(EventStream::close);
    }

    private static Object holder(Caller caller) {
        return caller.holder() == null ? caller.address() : caller.holder().id();
    }
}
