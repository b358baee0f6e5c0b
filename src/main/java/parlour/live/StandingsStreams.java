package parlour.live;

import static java.util.stream.Collectors.groupingBy;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.ChallengeChanged;
import parlour.contest.challenge.ChallengeStandings;
import parlour.contest.challenge.ChallengeVersions;
import parlour.contest.challenge.ChallengeView;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Database;
import parlour.platform.storage.write.Writer;
import parlour.play.game.GameMoved;
import parlour.rules.kind.GameKind;
import tools.jackson.databind.json.JsonMapper;

/**
 * Sends each challenge's standings to those who follow it. Every player has a view of their own, which takes a few
 * queries. So each challenge gets a short turn at a time, and the thread rests as long as it works.
 */
@Service
public class StandingsStreams {

    public static final int ROWS = 200;

    private static final long TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private static final class Follower {
        final GameKind<?, ?, ?> kind;
        final EventStream stream;

        /** How many changes its last view is known to include. */
        long readAfter = -1;

        private byte[] digestOfLastEvent = {};

        Follower(GameKind<?, ?, ?> kind, EventStream stream) {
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

        Optional<Long> viewer() {
            return Optional.ofNullable(Player.idOf(stream.caller().player()));
        }
    }

    private final ObjectProvider<ChallengeStandings> standings;
    private final ChallengeVersions versions;
    private final OpenStreams streams;
    private final JsonMapper mapper;
    private final Writer writer;
    private final Audiences<Follower> audiences;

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
        audiences = new Audiences<>("standings-streams", database, this::update);
    }

    /** Refuses whoever may not see the challenge. */
    public Feed of(GameKind<?, ?, ?> kind, String id, @Nullable Player player) {
        UUID challenge =
                standings.getObject().withoutCoach(kind, id, 1, player).facts().id();
        return stream -> audiences.join(challenge, stream, new Follower(kind, stream));
    }

    @EventListener
    void changed(ChallengeChanged change) {
        audiences.changed(change.challenge());
    }

    /** A race's standings show how far each round has come. */
    @EventListener
    void moved(GameMoved move) {
        if (move.challenge() != null) {
            audiences.changed(move.challenge());
        }
    }

    @Scheduled(fixedDelay = 150)
    void poll() {
        audiences.poll(versions::of);
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        audiences.stop();
    }

    private void update(Map<UUID, List<Follower>> followers) {
        followers.forEach((challenge, all) -> {
            long began = System.nanoTime();
            takeTurn(challenge, all);
            LockSupport.parkNanos(Math.min(TURN_NANOS, System.nanoTime() - began));
        });
    }

    /** Those who have waited longest come first. */
    private void takeTurn(UUID challenge, List<Follower> followers) {
        long changes = audiences.changesOf(challenge);
        var byViewer = followers.stream()
                .filter(follower -> follower.readAfter < changes)
                .sorted(Comparator.comparingLong(follower -> follower.readAfter))
                .collect(groupingBy(Follower::viewer, LinkedHashMap::new, Collectors.toList()));
        Map<Follower, Optional<byte[]>> events = new HashMap<>();
        long began = System.nanoTime();
        for (List<Follower> alike : byViewer.values()) {
            if (System.nanoTime() - began > TURN_NANOS) {
                audiences.comeBackTo(challenge);
                break;
            }
            Optional<byte[]> event = event(challenge, alike.get(0));
            alike.forEach(follower -> events.put(follower, event));
        }
        writer.awaitDurable();
        streams.vet(events.keySet().stream().map(follower -> follower.stream).toList(), List.of());
        events.forEach((follower, event) -> {
            follower.readAfter = changes;
            event.ifPresentOrElse(follower::sendIfNew, follower.stream::end);
        });
    }

    /** Empty once the challenge is gone, or is no longer for this viewer. */
    private Optional<byte[]> event(UUID challenge, Follower follower) {
        try {
            ChallengeView view = standings
                    .getObject()
                    .withoutCoach(
                            follower.kind,
                            challenge.toString(),
                            ROWS,
                            follower.stream.caller().player());
            return Optional.of(EventStream.event("standings", null, mapper.writeValueAsString(view)));
        } catch (Refusal refusal) {
            if (refusal.problem() == Problem.UNAVAILABLE) {
                throw refusal;
            }
            return Optional.empty();
        }
    }
}
