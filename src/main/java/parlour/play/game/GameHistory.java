package parlour.play.game;

import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import parlour.people.account.CurrentPlayers;
import parlour.people.account.Player;
import parlour.rules.Puzzle;
import parlour.rules.kind.GameFacts;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameView;
import parlour.rules.kind.Snapshot;

/** A game as it was read, which can be shown as it stood after any of its moves. A repeated guess is no move. */
public final class GameHistory {

    private final GameKind<?, ?, ?> kind;
    private final Game game;

    GameHistory(GameKind<?, ?, ?> kind, Game game) {
        this.kind = kind;
        this.game = game;
    }

    Game game() {
        return game;
    }

    public UUID id() {
        return game.id();
    }

    public @Nullable Long ownerId() {
        return game.ownerId();
    }

    public boolean isOver() {
        return game.isOver();
    }

    public int moves() {
        return game.log().countMoves(game.log().size());
    }

    /** The game's owner must have been looked up in {@code current}. */
    public ShownOwner shownOwner(@Nullable Player viewer, CurrentPlayers current) {
        Long owner = game.ownerId();
        return new ShownOwner(owner == null ? null : current.nameOf(owner, viewer), game.isOwnedBy(viewer));
    }

    public GameView after(int moves, ShownOwner shownOwner) {
        return view(kind, moves, shownOwner, facts -> facts);
    }

    public WatchedGame watchedAfter(int moves, ShownOwner shownOwner, UUID watchId) {
        return new WatchedGame(kind.name(), view(kind, moves, shownOwner, facts -> facts.watchedAs(watchId)));
    }

    private <P extends Puzzle> GameView view(
            GameKind<?, P, ?> itsKind, int moves, ShownOwner shownOwner, UnaryOperator<GameFacts> shown) {
        Snapshot<P> then = game.snapshotAfter(game.log().sizeWith(moves), itsKind, shownOwner);
        return itsKind.view(new Snapshot<>(shown.apply(then.facts()), then.puzzle(), then.moves()));
    }
}
