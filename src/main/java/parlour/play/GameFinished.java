package parlour.play;

import java.time.Instant;
import parlour.kind.GameFacts;
import parlour.kind.Snapshot;
import parlour.player.Player;
import parlour.rules.Move;
import parlour.rules.Score;
import parlour.rules.Status;

/** A player's game has ended. Listeners run in the transaction of the last move, so they see each game exactly once. */
public record GameFinished(String kind, Player player, Snapshot<?> game, Score score, Instant at) {
    public GameFacts facts() {
        return game.facts();
    }

    public boolean won() {
        return facts().status() == Status.WON;
    }

    public boolean gaveUp() {
        return game.lastMove().is(Move.Kind.GIVE_UP);
    }
}
