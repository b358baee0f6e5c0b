package parlour.live;

import static java.util.stream.Collectors.groupingBy;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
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
import parlour.contest.challenge.ChallengeFacts;
import parlour.contest.challenge.results.ChallengeStandings;
import parlour.contest.challenge.results.ChallengeVersions;
import parlour.contest.challenge.results.ChallengeView;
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

        /** A host's right can end with no change to the challenge or to their token. A member's ends with their token. */
        final boolean readsAsHost;

        /** How many changes its last view is known to include. */
        long readAfter = -1;

        private byte[] digestOfLastEvent = {};

        Follower(GameKind<?, ?, ?> kind, EventStream stream, boolean readsAsHost) {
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
            return new Viewer(Player.idOf(stream.caller().player()), stream.language());
        }
    }

    /** Followers who are the same in this get the same event. */
    private record Viewer(@Nullable Long player, Locale language) {}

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
    public EventSource of(GameKind<?, ?, ?> kind, String id, @Nullable Player player) {
        ChallengeFacts challenge =
                standings.getObject().withoutCoach(kind, id, 1, player).facts();
        boolean asHost = challenge.group() != null && player != null && !player.isMemberOf(challenge.group());
        return stream -> following.join(challenge.id(), stream, new Follower(kind, stream, asHost));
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
            LockSupport.parkNanos(Math.min(TURN_NANOS, System.nanoTime() - began));
        });
    }

    /** Those who have waited longest come first. */
    private void takeTurn(UUID challenge, List<Follower> followers) {
        long changes = following.changesOf(challenge);
        var byViewer = followers.stream()
                .filter(follower -> follower.readAfter < changes || follower.readsAsHost)
                .sorted(Comparator.comparingLong(follower -> follower.readAfter))
                .collect(groupingBy(Follower::viewer, LinkedHashMap::new, Collectors.toList()));
        Map<Follower, Optional<byte[]>> events = new HashMap<>();
        long began = System.nanoTime();
        for (List<Follower> alike : byViewer.values()) {
            if (System.nanoTime() - began > TURN_NANOS) {
                following.comeBackTo(challenge);
                break;
            }
            Optional<byte[]> event = event(challenge, alike.getFirst());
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
            String json = mapper.writer().with(follower.stream.language()).writeValueAsString(view);
            return Optional.of(EventStream.event("standings", null, json));
        } catch (Refusal refusal) {
            if (refusal.problem() == Problem.UNAVAILABLE) {
                throw refusal;
            }
            return Optional.empty();
        }
    }
}
