package parlour.play;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.persistence.EntityManager;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.event.EventListener;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.kind.GameKind;
import parlour.kind.GameView;
import parlour.kind.Snapshot;
import parlour.player.Player;
import parlour.player.PlayerLeaving;
import parlour.player.PlayerService;
import parlour.rules.Puzzle;
import parlour.rules.Status;
import parlour.storage.Ids;
import parlour.storage.Purge;
import parlour.view.Page;

/** Reads games back, one at a time or all of a player's. */
@Service
public class SavedGames {
    private static final int MAX_PAGE = 100;
    private static final UUID HIGHEST_ID = new UUID(Long.MAX_VALUE, 0);

    /** Which of a player's games to list. Null stands for any. */
    public record Filter(
            @Nullable Status status,
            @Nullable String label,
            @Nullable UUID challenge) {}

    /** A game's fields and its moves, side by side. */
    public record Exported(@JsonUnwrapped GameView game, List<LoggedMove> moves) {}

    private final EntityManager entities;
    private final Games games;
    private final PlayerService players;
    private final Purge purge;
    private final ObjectProvider<RoundReaders> readers;

    SavedGames(
            EntityManager entities,
            @Lazy Games games,
            PlayerService players,
            Purge purge,
            ObjectProvider<RoundReaders> readers) {
        this.readers = readers;
        this.entities = entities;
        this.games = games;
        this.players = players;
        this.purge = purge;
    }

    public <P extends Puzzle, V extends GameView> V find(GameKind<?, P, V> kind, String id, @Nullable Player player) {
        return kind.view(snapshot(kind, id, player));
    }

    public <P extends Puzzle> Snapshot<P> snapshot(GameKind<?, P, ?> kind, String id, @Nullable Player player) {
        Game game = read(kind, id, player);
        Long owner = game.ownerId();
        if (owner == null || owner.equals(Player.idOf(player))) {
            return game.snapshot(kind, player);
        }
        String name = players.namesOf(List.of(owner), player).get(owner);
        return game.snapshot(kind, name == null ? null : new Player(owner, name));
    }

    public MoveList moves(GameKind<?, ?, ?> kind, String id, @Nullable Player player) {
        Game game = read(kind, id, player);
        return new MoveList(LoggedMove.allOf(game, moversOf(List.of(game), player)));
    }

    public <P extends Puzzle, V extends GameView> Page<V> list(
            GameKind<?, P, V> kind, Player player, Filter filter, int limit, @Nullable String cursor) {
        return page(kind, player, filter, limit, cursor).map(game -> kind.view(game.snapshot(kind, player)));
    }

    /** Newest first. Only one page of them is in memory at a time. */
    public <P extends Puzzle> Stream<Exported> export(GameKind<?, P, ?> kind, Player player, Filter filter) {
        return Page.all(cursor -> {
            Page<Game> page = page(kind, player, filter, MAX_PAGE, cursor);
            Map<Long, String> names = moversOf(page.items(), player);
            return page.map(
                    game -> new Exported(kind.view(game.snapshot(kind, player)), LoggedMove.allOf(game, names)));
        });
    }

    @EventListener
    void deleteGamesOf(PlayerLeaving leaving) {
        purge.delete("game", "player_id = ?1", leaving.player().id());
    }

    private Game read(GameKind<?, ?, ?> kind, String id, @Nullable Player player) {
        return Access.game(
                kind,
                id,
                player,
                found -> Optional.ofNullable(entities.find(Game.class, found)),
                (challenge, reader) -> readers.stream().anyMatch(rule -> rule.mayRead(challenge, reader)));
    }

    private Page<Game> page(GameKind<?, ?, ?> kind, Player player, Filter filter, int limit, @Nullable String cursor) {
        List<Game> found = games.newestOf(
                player.id(),
                kind.name(),
                filter.status() == null ? EnumSet.allOf(Status.class) : EnumSet.of(filter.status()),
                filter.label(),
                filter.challenge(),
                cursor == null ? HIGHEST_ID : Ids.parse(cursor).orElseThrow(Page::badCursor),
                Limit.of(Page.checkLimit(limit, MAX_PAGE) + 1));
        return Page.of(found, limit, game -> game, game -> game.id().toString());
    }

    private Map<Long, String> moversOf(List<Game> played, @Nullable Player viewer) {
        return players.namesOf(
                played.stream()
                        .flatMap(game -> game.log().lines().stream())
                        .map(MoveLog.Line::by)
                        .filter(Objects::nonNull)
                        .collect(Collectors.toSet()),
                viewer);
    }
}
