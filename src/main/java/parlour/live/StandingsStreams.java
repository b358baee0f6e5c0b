package parlour.live;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.partitioningBy;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.ChallengeChanged;
import parlour.contest.challenge.ChallengeFacts;
import parlour.contest.challenge.results.ChallengeStandings;
import parlour.contest.challenge.results.ChallengeVersions;
import parlour.contest.challenge.results.ChallengeView;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Database;
import parlour.platform.storage.write.Writer;
import parlour.platform.view.Page;
import parlour.play.game.GameMoved;
import parlour.rules.kind.GameKind;
import tools.jackson.databind.json.JsonMapper;

/**
 * Sends each challenge's standings to those who follow it. Every player has a view of their own, and a school has
 * hundreds. So each challenge gets a short turn at a time, and the thread rests as long as it works.
 */
@Service
public class StandingsStreams {

    public static final int USUAL_ROWS = 200;
    public static final int MAX_ROWS = 500;

    private static final long TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(30);

    private static final class Follower {
        final GameKind<?, ?, ?> kind;
        final EventStream stream;
        final int rows;

        /** Their screen may be the projector, which everyone looks at, so they are served in every turn. */
        final boolean manages;

        /** A host's right can end with no change to the challenge or to their token. A member's ends with their token. */
        final boolean readsAsHost;

        /** How many changes its last view is known to include. */
        long readAfter = -1;

        private byte[] digestOfLastEvent = {};

        Follower(GameKind<?, ?, ?> kind, EventStream stream, int rows, boolean manages, boolean readsAsHost) {
            this.rows = rows;
            this.manages = manages;
            this.readsAsHost = readsAsHost;
            this.kind = kind;
            this.stream = stream;
        }

        void sendIfNew(byte[] event) {
            byte[] digest = DigestUtils.sha256(event);
            if (!Arrays.equals(digest, digestOfLastEvent)) {
                digestOfLastEvent = digest;
                stream.send(event);
            }
        }

        Viewer viewer() {
            return new Viewer(stream.caller().player(), rows, stream.language());
        }
    }

    /** Followers who are the same in this get the same event. */
    private record Viewer(@Nullable Player player, int rows, Locale language) {}

    private final ObjectProvider<ChallengeStandings> standings;
    private final ChallengeVersions versions;
    private final OpenStreams streams;
    private final JsonMapper mapper;
    private final Writer writer;
    private final Followers<Follower> following;

    StandingsStreams(
            ObjectProvider<ChallengeStandings> standings,
            ChallengeVersions versions,
            OpenStreams streams,
            JsonMapper mapper,
            Database database,
            Writer writer) {
        this.standings = standings;
        this.versions = versions;
        this.streams = streams;
        this.mapper = mapper;
        this.writer = writer;
        following = new Followers<>("standings-streams", database, this::update);
    }

    /** Refuses whoever may not see the challenge. */
    public EventSource of(GameKind<?, ?, ?> kind, String id, @Nullable Integer limit, @Nullable Player player) {
        ChallengeFacts challenge =
                standings.getObject().withoutCoach(kind, id, 1, player).facts();
        int rows = limit == null ? (challenge.yours() ? MAX_ROWS : USUAL_ROWS) : Page.checkLimit(limit, MAX_ROWS);
        boolean asHost = challenge.group() != null && player != null && !player.isMemberOf(challenge.group());
        return stream ->
                following.join(challenge.id(), stream, new Follower(kind, stream, rows, challenge.yours(), asHost));
    }

    @EventListener
    void changed(ChallengeChanged change) {
        following.changed(change.challenge());
    }

    /** A race's standings show how far each round has come. */
    @EventListener
    void moved(GameMoved move) {
        if (move.challenge() != null) {
            following.changed(move.challenge());
        }
    }

    @Scheduled(fixedDelay = 150)
    void poll() {
        following.poll(versions::of);
    }

    @Scheduled(fixedDelay = OpenStreams.SECONDS_BETWEEN_CHECKS, timeUnit = TimeUnit.SECONDS)
    void checkHosts() {
        following.comeBackToThoseWith(follower -> follower.readsAsHost);
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        following.stop();
    }

    private void update(Map<UUID, List<Follower>> followers) {
        followers.forEach((challenge, all) -> {
            long began = System.nanoTime();
            takeTurn(challenge, all);
            LockSupport.parkNanos(Math.min(2 * TURN_NANOS, System.nanoTime() - began));
        });
    }

    private void takeTurn(UUID challenge, List<Follower> followers) {
        long changes = following.changesOf(challenge);
        List<Follower> behind = followers.stream()
                .filter(follower -> follower.readAfter < changes || follower.readsAsHost)
                .sorted(Comparator.comparingLong(follower -> follower.readAfter))
                .toList();
        if (behind.isEmpty()) {
            return;
        }
        var views = unlessRefused(
                () -> standings.getObject().forEachReader(behind.getFirst().kind, challenge.toString(), MAX_ROWS));
        writer.awaitDurable();
        Function<Viewer, Optional<byte[]>> eventFor =
                viewer -> views.flatMap(all -> unlessRefused(() -> event(all.apply(viewer.player()), viewer)));
        var byRight = behind.stream().collect(partitioningBy(follower -> follower.manages));
        List.of(true, false)
                .forEach(manages -> serveForATurn(requireNonNull(byRight.get(manages)), eventFor)
                        .forEach(served -> served.readAfter = changes));
        if (behind.stream().anyMatch(follower -> follower.readAfter < changes)) {
            following.comeBackTo(challenge);
        }
    }

    /** Serves as many as there is time for, in order, and gives those. A stream ends where there is no event for it. */
    private Set<Follower> serveForATurn(List<Follower> followers, Function<Viewer, Optional<byte[]>> eventFor) {
        var byViewer =
                followers.stream().collect(groupingBy(Follower::viewer, LinkedHashMap::new, Collectors.toList()));
        Map<Follower, Optional<byte[]>> events = new HashMap<>();
        long began = System.nanoTime();
        for (var alike : byViewer.entrySet()) {
            Optional<byte[]> event = eventFor.apply(alike.getKey());
            alike.getValue().forEach(follower -> events.put(follower, event));
            if (System.nanoTime() - began > TURN_NANOS) {
                break;
            }
        }
        streams.vet(events.keySet().stream().map(follower -> follower.stream).toList(), List.of());
        events.forEach((follower, event) -> event.ifPresentOrElse(follower::sendIfNew, follower.stream::end));
        return events.keySet();
    }

    private byte[] event(ChallengeView view, Viewer viewer) {
        String json = mapper.writer().with(viewer.language()).writeValueAsString(view.first(viewer.rows()));
        return EventStream.event("standings", null, json);
    }

    /** Empty once the challenge is gone, or is no longer for this viewer. */
    private static <T> Optional<T> unlessRefused(Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (Refusal refusal) {
            if (refusal.problem() == Problem.UNAVAILABLE) {
                throw refusal;
            }
            return Optional.empty();
        }
    }
}
