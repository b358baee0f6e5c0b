package parlour.play.game;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import parlour.people.account.CurrentPlayers;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.platform.storage.write.Transaction;
import parlour.rules.Puzzle;
import parlour.rules.Score;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.Snapshot;

/** Stores a move, and tells the other features of it. */
@Component
class Announcer {

    private final Players players;
    private final ObjectProvider<Races> races;
    private final ApplicationEventPublisher events;

    Announcer(Players players, ObjectProvider<Races> races, ApplicationEventPublisher events) {
        this.players = players;
        this.races = races;
        this.events = events;
    }

    /** @param mover for a game that is not shared, its owner */
    <P extends Puzzle> Snapshot<P> store(
            Transaction tx, GameKind<?, P, ?> kind, Game game, ShownOwner owner, @Nullable Player mover) {
        Map<Player, GameFinished.Part> parts = game.isOver() ? parts(game, mover) : Map.of();
        tx.update(game);
        tx.publish(new GameMoved(game.id(), game.challengeId()));
        Snapshot<P> after = game.snapshot(kind, owner);
        parts.forEach((player, part) -> {
            Score score = after.puzzle().after(after.moves()).score();
            events.publishEvent(new GameFinished(
                    tx,
                    kind.name(),
                    player,
                    after,
                    score,
                    requireNonNull(after.facts().finishedAt()),
                    part));
        });
        return after;
    }

    private Map<Player, GameFinished.Part> parts(Game game, @Nullable Player mover) {
        if (game.sharing() != null) {
            return sharedParts(game);
        }
        if (game.ownerId() == null || mover == null) {
            return Map.of();
        }
        Integer points = game.rankedPoints();
        if (points != null && isOfClosedRace(game)) {
            game.earnNothing();
            points = null;
        }
        return Map.of(mover, new GameFinished.Part(true, true, points));
    }

    private boolean isOfClosedRace(Game game) {
        UUID challenge = game.challengeId();
        return challenge != null && races.stream().anyMatch(all -> all.hasClosed(challenge));
    }

    /** In order of id, so that two games which end at once lock their players' records in the same order. */
    private Map<Player, GameFinished.Part> sharedParts(Game game) {
        Set<Long> movers = game.log().movers();
        Set<Long> ids = new TreeSet<>(movers);
        Optional.ofNullable(game.ownerId()).ifPresent(ids::add);
        CurrentPlayers current = players.current(List.of(), ids);
        // A mover may have been deleted since.
        List<Player> present =
                ids.stream().flatMap(id -> current.player(id).stream()).toList();

        // A shared game earns points only on a group's board, which only members are on.
        Set<Long> members = present.stream()
                .filter(player -> player.groupId() != null)
                .map(Player::id)
                .collect(toSet());
        Map<Long, Integer> shares = Shares.of(requireNonNullElse(game.rankedPoints(), 0), game.log(), members);
        if (shares.isEmpty()) {
            game.earnNothing();
        }

        Map<Player, GameFinished.Part> parts = new LinkedHashMap<>();
        for (Player player : present) {
            boolean played = movers.contains(player.id()) && !game.hasSecretFrom(player);
            parts.put(player, new GameFinished.Part(game.isOwnedBy(player), played, shares.get(player.id())));
        }
        return parts;
    }
}
