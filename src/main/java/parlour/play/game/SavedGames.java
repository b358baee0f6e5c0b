package parlour.play.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.event.EventListener;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.people.account.Player;
import parlour.people.account.PlayerLeaving;
import parlour.people.account.Players;
import parlour.platform.storage.Ids;
import parlour.platform.storage.ManyKeys;
import parlour.platform.storage.write.Purge;
import parlour.platform.view.Page;
import parlour.platform.work.LargeWork;
import parlour.rules.Puzzle;
import parlour.rules.Status;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameView;
import parlour.rules.kind.Snapshot;

/** Reads games back, one at a time or all of a player's. */
@Service
public class SavedGames {
    private static final int MAX_PAGE = 100;

    /** Which games to list: a player's own, or those shared with a group that they host. Null stands for any. */
    public record Filter(
            @Nullable Status status,
            @Nullable String label,
            @Nullable UUID challenge,
            @Nullable String group) {}

    /** A game's fields and its moves, side by side. */
    public record Exported(@JsonUnwrapped GameView game, List<LoggedMove> moves) {}

    private final Access access;
    private final Games games;
    private final Players players;
    private final TimeLimits timeLimits;
    private final Purge purge;
    private final LargeWork largeWork;

    SavedGames(
            Access access,
            @Lazy Games games,
            Players players,
            TimeLimits timeLimits,
            Purge purge,
            LargeWork largeWork) {
        this.access = access;
        this.games = games;
        this.players = players;
        this.timeLimits = timeLimits;
        this.purge = purge;
        this.largeWork = largeWork;
    }

    public <P extends Puzzle, V extends GameView> V find(GameKind<?, P, V> kind, String id, @Nullable Player player) {
        return kind.view(snapshot(kind, id, player));
    }

    public <P extends Puzzle> Snapshot<P> snapshot(GameKind<?, P, ?> kind, String id, @Nullable Player player) {
        Game game = access.read(kind, id, player);
        return game.snapshot(kind, access.shownOwner(game, player));
    }

    /** For a feature that has settled who may see these games. They name no owner, and deleted ones are left out. */
    public <P extends Puzzle> List<Snapshot<P>> snapshots(GameKind<?, P, ?> kind, Collection<UUID> ids) {
        return ManyKeys.query(ids, games::findByIdIn)
                .map(game -> game.snapshot(kind, new ShownOwner(null, false)))
                .toList();
    }

    /** The group that a game is shared with, whoever asks. */
    public Optional<UUID> groupOf(UUID id) {
        return games.findByIdIn(List.of(id)).stream().findAny().map(Game::group);
    }

    /** The challenge of which a game is a round, whoever asks. */
    public Optional<UUID> challengeOf(UUID id) {
        return games.findByIdIn(List.of(id)).stream().findAny().map(Game::challengeId);
    }

    public MoveList moves(GameKind<?, ?, ?> kind, String id, @Nullable Player player) {
        Game game = access.read(kind, id, player);
        return new MoveList(LoggedMove.allOf(game, moversOf(List.of(game), player)));
    }

    public <P extends Puzzle, V extends GameView> Page<V> list(
            GameKind<?, P, V> kind, Player player, Filter filter, int limit, @Nullable String cursor) {
        return page(kind, player, filter, limit, cursor)
                .map(game -> kind.view(game.snapshot(kind, access.shownOwner(game, player))));
    }

    /** Newest first. Only one page of them is in memory at a time. */
    public <P extends Puzzle> Stream<Exported> export(GameKind<?, P, ?> kind, Player player, Filter filter) {
        return Page.all(cursor -> {
            Page<Game> page = largeWork.run(() -> page(kind, player, filter, MAX_PAGE, cursor));
            Map<Long, String> names = moversOf(page.items(), player);
            return page.map(game -> new Exported(
                    kind.view(game.snapshot(kind, access.shownOwner(game, player))), LoggedMove.allOf(game, names)));
        });
    }

    @EventListener
    void deleteGamesOf(PlayerLeaving leaving) {
        purge.aheadOfCascade(List.of("game"), "player_id in (?1)", leaving.ids());
    }

    private Page<Game> page(GameKind<?, ?, ?> kind, Player player, Filter filter, int limit, @Nullable String cursor) {
        Set<Status> statuses = filter.status() == null ? EnumSet.allOf(Status.class) : EnumSet.of(filter.status());
        UUID before = Ids.before(cursor).orElseThrow(Page::badCursor);
        Limit oneMore = Limit.of(Page.checkLimit(limit, MAX_PAGE) + 1);
        UUID group = filter.group() == null ? null : access.hosted(filter.group(), player);
        if (group != null && filter.challenge() != null) {
            return new Page<>(List.of(), null); // No round is shared.
        }
        timeLimits.endOverdueOf(player);
        List<Game> found = timeLimits.current(() -> group == null
                ? games.newestOf(
                        player.id(), kind.name(), statuses, filter.label(), filter.challenge(), before, oneMore)
                : games.newestSharedWith(group, kind.name(), statuses, filter.label(), before, oneMore));
        return Page.of(found, limit, game -> game, game -> game.id().toString());
    }

    private Map<Long, String> moversOf(List<Game> played, @Nullable Player viewer) {
        return players.namesOf(
                played.stream().flatMap(game -> game.log().movers().stream()).collect(Collectors.toSet()), viewer);
    }
}
