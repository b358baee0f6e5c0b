package parlour.live;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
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

    /** A caller with this many gets no more once the instance is nearly full, which leaves room for the others. */
    private static final int FAIR_SHARE = 100;

    private static final int HEARTBEATS_OF_PATIENCE = 6;

    /** Tomcat takes 8,192 connections in all. */
    private static final int MOST_BY_DEFAULT = 7000;

    private static final long HEAP_FOR_THE_REST = 96 << 20;
    private static final long HEAP_FOR_A_STREAM = 24 << 10;

    /** @param maxOpen null for as many as fit the heap */
    @ConfigurationProperties("parlour.streams")
    record Settings(@Nullable Integer maxOpen) {
        int maxOpenIn(long heap) {
            long fitting = (heap - HEAP_FOR_THE_REST) / HEAP_FOR_A_STREAM;
            return maxOpen != null ? maxOpen : (int) Math.max(FAIR_SHARE, Math.min(MOST_BY_DEFAULT, fitting));
        }
    }

    private final int maxOpen;
    private final Players players;
    private final Set<EventStream> streams = ConcurrentHashMap.newKeySet();
    private final Map<Object, Integer> countByCaller = new ConcurrentHashMap<>();
    private final AtomicInteger placesTaken = new AtomicInteger();
    private volatile boolean stopping;

    OpenStreams(Settings settings, Players players) {
        this.maxOpen = settings.maxOpenIn(Runtime.getRuntime().maxMemory());
        this.players = players;
    }

    /** Refuses a stream while it can still be answered with a problem. */
    public void checkRoomFor(Caller caller) {
        int free = maxOpen - placesTaken.get();
        if (free <= 0 || stopping) {
            throw Problem.UNAVAILABLE.because("This instance can open no more streams. Try again shortly.");
        }
        if (free <= maxOpen / 7 && countByCaller.getOrDefault(holder(caller), 0) >= FAIR_SHARE) {
            throw Problem.UNAVAILABLE.because("This instance has few streams left, and you have " + FAIR_SHARE
                    + " or more. Close some, or try again later.");
        }
    }

    public EventStream open(Caller caller, Wire wire) {
        var stream = new EventStream(caller, wire);
        streams.add(stream);
        placesTaken.addAndGet(wire.places());
        countByCaller.merge(holder(caller), 1, Integer::sum);
        stream.whenClosed(() -> {
            streams.remove(stream);
            placesTaken.addAndGet(-wire.places());
            countByCaller.computeIfPresent(holder(caller), (holder, count) -> count == 1 ? null : count - 1);
        });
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
    @Scheduled(fixedDelay = 2, timeUnit = TimeUnit.SECONDS)
    void vetAll() {
        try {
            vet(List.copyOf(streams), List.of());
        } catch (RuntimeException failure) {
            log.debug("Could not check the streams' tokens", failure);
        }
    }

    @Scheduled(fixedRate = 10, timeUnit = TimeUnit.SECONDS)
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
