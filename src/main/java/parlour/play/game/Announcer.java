package parlour.play.game;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import parlour.people.account.CurrentPlayers;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.platform.storage.write.Transaction;
import parlour.rules.Score;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.Snapshot;

/** Tells the other features of a move. */
@Component
class Announcer {

    private final Players players;
    private final ApplicationEventPublisher events;

    Announcer(Players players, ApplicationEventPublisher events) {

        this.players = players;
        this.events = events;
    }

    void moved(Transaction tx, GameKind<?, ?, ?> kind, Game game, Snapshot<?> after, @Nullable Player mover) {
        tx.publish(new GameMoved(game.id(), game.challengeId()));
        Instant at = after.facts().finishedAt();
        if (at != null) {
            parts(game, after, mover).forEach((player, part) -> {
                Score score = after.puzzle().after(after.moves()).score();
                events.publishEvent(new GameFinished(tx, kind.name(), player, after, score, at, part));
            });
        }
    }

    private Map<Player, GameFinished.Part> parts(Game game, Snapshot<?> ended, @Nullable Player lastMover) {
        if (game.sharing() != null) {
            return sharedParts(game, ended, lastMover);
        }
        return game.ownerId() == null
                ? Map.of()
                : Map.of(
                        Player.required(lastMover),
                        new GameFinished.Part(true, true, ended.facts().ranked()));
    }

    /** In order of id, so that two games which end at once lock their players' records in the same order. */
    private Map<Player, GameFinished.Part> sharedParts(Game game, Snapshot<?> ended, @Nullable Player lastMover) {
        Set<Long> movers = game.log().movers();
        Set<Long> ids = new TreeSet<>(movers);
        Optional.ofNullable(game.ownerId()).ifPresent(ids::add);
        CurrentPlayers current = players.current(List.of(), ids);
        Map<Player, GameFinished.Part> parts = new LinkedHashMap<>();
        for (Long id : ids) {
            boolean earned = ended.facts().points() > 0 && id.equals(Player.idOf(lastMover));
            // A mover may have been deleted since.
            current.player(id)
                    .ifPresent(player -> parts.put(
                            player,
                            new GameFinished.Part(
                                    game.isOwnedBy(player),
                                    movers.contains(id) && !game.hasSecretFrom(player),
                                    earned)));
        }
        return parts;
    }
}
