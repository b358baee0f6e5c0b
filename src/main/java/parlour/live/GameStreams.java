package parlour.live;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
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

        /** The number of moves in the last event that it was sent. */
        @Nullable Integer sent;

        Follower(EventStream stream, @Nullable UUID watchId) {
            this.stream = stream;
            this.watchId = watchId;
        }
    }

    /** All that an event of one game depends on, so that it is written once for all who see the same. */
    private record Picture(
            int moves, ShownOwner shownOwner, @Nullable UUID watchId) {}

    private final GameHistories histories;
    private final Watches watches;
    private final OpenStreams streams;
    private final JsonMapper mapper;
    private final Writer writer;
    private final Audiences<Follower> audiences;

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
        audiences = new Audiences<>("game-streams", database, this::update);
    }

    /** Refuses whoever may not read the game. */
    public Feed ofGame(GameKind<?, ?, ?> kind, String id, @Nullable Player player) {
        return feed(histories.idToRead(kind, id, player), null);
    }

    public Feed ofWatch(String id) {
        Watch watch = watches.find(id);
        return feed(watch.gameId(), watch.id());
    }

    @EventListener
    void moved(GameMoved move) {
        audiences.changed(move.game());
    }

    @Scheduled(fixedDelay = 100)
    void poll() {
        audiences.poll(histories::versions);
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        audiences.stop();
    }

    private Feed feed(UUID game, @Nullable UUID watchId) {
        return stream -> audiences.join(game, stream, new Follower(stream, watchId));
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
                    requireNonNull(ofDeletedGames.remove(game.id())).stream()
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

    private void send(GameHistory game, List<Follower> followers, CurrentPlayers current) {
        Map<Picture, byte[]> events = new HashMap<>();
        int last = game.moves();
        for (Follower follower : followers) {
            // A watcher is nobody in particular, whatever token they sent.
            ShownOwner shownOwner = game.shownOwner(
                    follower.watchId == null ? follower.stream.caller().player() : null, current);
            for (int moves = follower.sent == null ? last : follower.sent + 1; moves <= last; moves++) {
                follower.stream.send(events.computeIfAbsent(
                        new Picture(moves, shownOwner, follower.watchId), picture -> event(game, picture)));
            }
            follower.sent = last;
            if (game.isOver()) {
                follower.stream.end();
            }
        }
    }

    private byte[] event(GameHistory game, Picture picture) {
        Object shown = picture.watchId() == null
                ? game.after(picture.moves(), picture.shownOwner())
                : game.watchedAfter(picture.moves(), picture.shownOwner(), picture.watchId());
        return EventStream.event("game", picture.moves(), mapper.writeValueAsString(shown));
    }
}
