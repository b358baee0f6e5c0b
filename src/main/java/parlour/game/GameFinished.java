package parlour.game;

import java.time.Instant;
import parlour.game.engine.Score;
import parlour.game.engine.Status;
import parlour.player.Caller;

/** A player's game has ended. Listeners run in the transaction of the last move, so they see each game exactly once. */
public record GameFinished(
        String kind, Caller player, Origin origin, Status status, Score score, boolean ranked, int points, Instant at) {

    public boolean won() {
        return status == Status.WON;
    }
}
