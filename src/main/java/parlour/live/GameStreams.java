package parlour.live;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import parlour.people.account.CurrentPlayers;
import parlour.people.account.Player;
import parlour.platform.storage.Database;
import parlour.platform.storage.write.Writer;
import parlour.play.game.GameHistories;
import parlour.play.game.GameHistory;
import parlour.play.game.GameMoved;
import parlour.play.game.ShownOwner;
import parlour.rules.kind.GameKind;
import tools.jackson.databind.json.JsonMapper;

/** Sends each game's states to those who follow it. */
@Service
public class GameStreams {

    private static final class Follower {
        final EventStream stream;
        final @Nullable UUID watchId;

        /** Whether it reads another player's game, by a right that can end while its token lasts. */
        volatile boolean isVisitor;

        /** The number of moves in the last event that it was sent. */
        @Nullable Integer sent;

        Follower(EventStream stream, @Nullable UUID watchId) {
            this.stream = stream;
            this.watchId = watchId;
        }

        /** A watcher is nobody in particular, whatever token they sent. */
        @Nullable Player reader() {
            return watchId == null ? stream.caller().player() : null;
        }
    }

    /** All that an event of one game depends on, so that it is written once for all who see the same. */
    private record EventKey(
            int moves, ShownOwner owner, @Nullable UUID watchId, Locale language) {}

    private final GameHistories histories;
    private final Watches watches;
    private final OpenStreams streams;
    private final JsonMapper mapper;
    private final Writer writer;
    private final Followers<Follower> following;

    GameStreams(
            GameHistories histories,
            Watches watches,
            OpenStreams streams,
            JsonMapper mapper,
            Database database,
            Writer writer) {
        this.histories = histories;
        this.watches = watches;
        this.streams = streams;
        this.mapper = mapper;
        this.writer = writer;
        following = new Followers<>("game-streams", database, this::update);
    }

    /** Refuses whoever may not read the game. */
    public EventSource ofGame(GameKind<?, ?, ?> kind, String id, @Nullable Player player) {
        return source(histories.idToRead(kind, id, player), null);
    }

    public EventSource ofWatch(String id) {
        Watch watch = watches.find(id);
        return source(watch.gameId(), watch.id());
    }

    @EventListener
    void moved(GameMoved move) {
        following.changed(move.game());
    }

    @Scheduled(fixedDelay = 100)
    void poll() {
        following.poll(histories::versions);
    }

    @Scheduled(fixedDelay = OpenStreams.SECONDS_BETWEEN_CHECKS, timeUnit = TimeUnit.SECONDS)
    void checkVisitors() {
        following.comeBackToThoseWith(follower -> follower.isVisitor);
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        following.stop();
    }

    private EventSource source(UUID game, @Nullable UUID watchId) {
        return stream -> following.join(game, stream, new Follower(stream, watchId));
    }

    private void update(Map<UUID, List<Follower>> followers) {
        List<GameHistory> games = histories.of(followers.keySet());
        writer.awaitDurable();
        Map<UUID, List<Follower>> ofDeletedGames = new HashMap<>(followers);
        Map<GameHistory, List<Follower>> behind = new HashMap<>();
        for (GameHistory game : games) {
            Integer moves = game.moves();
            behind.put(
                    game,
                    stillAllowed(game, requireNonNull(ofDeletedGames.remove(game.id()))).stream()
                            .filter(follower -> !moves.equals(follower.sent))
                            .toList());
        }
        behind.values().removeIf(List::isEmpty);
        ofDeletedGames.values().forEach(all -> all.forEach(follower -> follower.stream.end()));
        CurrentPlayers current = streams.vet(
                behind.values().stream()
                        .flatMap(List::stream)
                        .map(follower -> follower.stream)
                        .toList(),
                behind.keySet().stream()
                        .map(GameHistory::ownerId)
                        .filter(Objects::nonNull)
                        .toList());
        // A crowd takes a while to write to, so the small audiences go first.
        behind.entrySet().stream()
                .sorted(Comparator.comparingInt(audience -> audience.getValue().size()))
                .forEach(audience -> send(audience.getKey(), audience.getValue(), current));
    }

    /** Closes the streams of those who may no longer read the game, and gives the others. */
    private List<Follower> stillAllowed(GameHistory game, List<Follower> followers) {
        List<Follower> allowed = new ArrayList<>();
        for (Follower follower : followers) {
            Player reader = follower.reader();
            follower.isVisitor = reader != null && game.ownerId() != null && game.ownerId() != reader.id();
            if (!follower.isVisitor || histories.mayRead(game, reader)) {
                allowed.add(follower);
            } else {
                follower.stream.close();
            }
        }
        return allowed;
    }

    private void send(GameHistory game, List<Follower> followers, CurrentPlayers current) {
        Map<EventKey, byte[]> events = new HashMap<>();
        int last = game.moves();
        for (Follower follower : followers) {
            ShownOwner owner = game.shownOwner(follower.reader(), current);
            for (int moves = follower.sent == null ? last : follower.sent + 1; moves <= last; moves++) {
                follower.stream.send(events.computeIfAbsent(
                        new EventKey(moves, owner, follower.watchId, follower.stream.language()),
                        key -> event(game, key)));
            }
            follower.sent = last;
            if (game.isOver()) {
                follower.stream.end();
            }
        }
    }

    private byte[] event(GameHistory game, EventKey key) {
        Object shown = key.watchId() == null
                ? game.after(key.moves(), key.owner())
                : game.watchedAfter(key.moves(), key.owner(), key.watchId());
        return EventStream.event(
                "game", key.moves(), mapper.writer().with(key.language()).writeValueAsString(shown));
    }
}
