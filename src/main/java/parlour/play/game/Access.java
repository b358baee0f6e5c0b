package parlour.play.game;

import jakarta.persistence.EntityManager;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.people.group.GroupAccess;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Ids;
import parlour.platform.storage.write.Transaction;
import parlour.rules.kind.CommonOptions;
import parlour.rules.kind.GameKind;

/** Who may reach a game: its owner and those whom they share it with, or anyone with its id if it has no owner. */
@Component
class Access {

    private final EntityManager entities;
    private final GroupAccess groups;
    private final Players players;
    private final TimeLimits timeLimits;
    private final ObjectProvider<RoundReaders> roundReaders;

    Access(
            EntityManager entities,
            GroupAccess groups,
            Players players,
            TimeLimits timeLimits,
            ObjectProvider<RoundReaders> roundReaders) {
        this.entities = entities;
        this.groups = groups;
        this.players = players;
        this.timeLimits = timeLimits;
        this.roundReaders = roundReaders;
    }

    /** The game, for someone who may move in it. */
    Game lock(Transaction tx, GameKind<?, ?, ?> kind, String id, @Nullable Player player) {
        Game game = existing(kind, id, found -> tx.lock(Game.class, found));
        if (!mayMove(game, player)) {
            throw notOpenTo(player, game);
        }
        return game;
    }

    /** The game, for someone who may read it, which more people may do than move. */
    Game read(GameKind<?, ?, ?> kind, String id, @Nullable Player player) {
        Game game = existing(
                kind,
                id,
                found -> timeLimits
                        .current(() -> Stream.ofNullable(entities.find(Game.class, found))
                                .toList())
                        .stream()
                        .findAny());
        if (!mayRead(game, player)) {
            throw notOpenTo(player, game);
        }
        return game;
    }

    boolean mayRead(Game game, @Nullable Player player) {
        return mayMove(game, player) || (player != null && readsRound(game, player));
    }

    void checkGivesUp(Game game, @Nullable Player player) {
        UUID group = game.group();
        boolean hosts = group != null && player != null && player.groupId() == null && groups.admits(group, player);
        if (game.ownerId() != null && !game.isOwnedBy(player) && !hosts) {
            throw notTheirs(player, "game.give-up-not-owner");
        }
    }

    /** Whom the options of a new game share it with, if anyone. */
    @Nullable Sharing sharing(CommonOptions options, @Nullable Player creator) {
        if (options.group() == null) {
            return Boolean.TRUE.equals(options.shared()) ? Sharing.WITH_ANYONE : null;
        }
        if (Boolean.FALSE.equals(options.shared())) {
            throw Problem.INVALID_REQUEST.because("game.group-not-shared").field("shared");
        }
        return new Sharing(groups.asHostOrMember(options.group(), creator));
    }

    /** The id that a caller sent, if they host that group. */
    UUID hosted(String group, Player player) {
        if (player.isGuest()) {
            throw Caller.notForGuests();
        }
        return groups.asHost(group, player);
    }

    /** It takes a query only for someone else's game. */
    ShownOwner shownOwner(Game game, @Nullable Player viewer) {
        Long owner = game.ownerId();
        return game.isOwnedBy(viewer)
                ? ShownOwner.ofOwner(viewer)
                : new ShownOwner(owner == null ? null : players.nameOf(owner, viewer), false);
    }

    private boolean mayMove(Game game, @Nullable Player player) {
        if (player != null && player.isGuest()) {
            return game.isOwnedBy(player);
        }
        Sharing sharing = game.sharing();
        return game.ownerId() == null
                || game.isOwnedBy(player)
                || (sharing != null && (sharing.group() == null || groups.admits(sharing.group(), player)));
    }

    private boolean readsRound(Game game, Player reader) {
        UUID challenge = game.challengeId();
        return challenge != null && roundReaders.stream().anyMatch(readers -> readers.mayRead(challenge, reader));
    }

    private static Game existing(GameKind<?, ?, ?> kind, String id, Function<UUID, Optional<Game>> lookup) {
        return Ids.parse(id)
                .flatMap(lookup)
                .filter(found -> found.isOf(kind))
                .orElseThrow(() -> Problem.NOT_FOUND.because("game.not-found").with("game", kind.name()));
    }

    private static Refusal notOpenTo(@Nullable Player player, Game game) {
        if (player != null && player.isGuest()) {
            return Caller.notForGuests();
        }
        return notTheirs(player, game.sharing() == null ? "game.not-yours" : "game.group-only");
    }

    /** Someone with no token is asked for one instead. */
    private static Refusal notTheirs(@Nullable Player player, String reason) {
        Player.required(player);
        return Problem.NOT_YOUR_GAME.because(reason);
    }
}
